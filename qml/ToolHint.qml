import QtQuick

// What the next click on the map will do, or how many pieces are selected.
Rectangle {
    id: hint

    required property Handling table

    objectName: "tool hint"
    visible: table.tool !== null || table.selected.length > 1
    width: words.width + 3 * Theme.gap
    height: words.height + 1.5 * Theme.gap
    radius: height / 2
    color: Theme.pip
    border.color: Theme.halo

    PlainLabel {
        id: words

        anchors.centerIn: parent
        text: hint.table.tool ? qsTr("%1 Escape stops.").arg(hint.table.tool.prompt) : qsTr("%1 selected. Drag or right-click any of them.").arg(hint.table.selected.length)
        color: Theme.inkOnDark
        Accessible.role: Accessible.AlertMessage
    }
}
