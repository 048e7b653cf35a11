import QtQuick

// A card's heading, and the button that puts the card away.
Item {
    id: row

    property alias text: heading.text
    property alias closerName: closer.objectName

    signal closed

    width: parent.width
    height: closer.height

    Heading {
        id: heading

        anchors.verticalCenter: parent.verticalCenter
        width: closer.x
        font.pixelSize: Theme.largeText + 1
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.smallText
    }
    PlainButton {
        id: closer

        anchors.right: parent.right
        small: true
        flat: true
        text: "×"
        Accessible.name: qsTr("Close “%1”").arg(heading.text)
        onClicked: row.closed()
    }
}
