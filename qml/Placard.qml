import QtQuick

// A card that floats over the table, as tall as the column that is put in it.
Rectangle {
    id: placard

    default property alias items: column.data
    property alias spacing: column.spacing
    // Whether it keeps the pointer from what lies beneath.
    property bool solid: true
    readonly property alias hovered: hover.hovered
    readonly property real innerWidth: width - 2 * Theme.gap

    height: column.height + 2 * Theme.gap
    radius: Theme.radius
    color: Theme.raised
    border.color: Theme.border

    Rectangle {
        x: 2
        y: 3
        z: -1
        width: placard.width
        height: placard.height
        radius: placard.radius
        color: Theme.shadow
    }
    HoverHandler {
        id: hover

        enabled: placard.solid
    }
    MouseArea {
        anchors.fill: parent
        visible: placard.solid
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }
    Column {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: placard.innerWidth
        spacing: Theme.gap / 2
    }
}
