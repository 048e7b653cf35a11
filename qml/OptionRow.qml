import QtQuick
import QtQuick.Controls.Basic

// One of a module's options: a box to tick, what it does, and any warning.
CheckBox {
    id: row

    required property var option
    readonly property real indent: indicator.width + Theme.gap

    objectName: "option " + option.id
    text: option.name
    padding: Theme.gap / 2
    opacity: enabled ? 1 : 0.6
    Accessible.description: option.description + " " + option.warning

    indicator: Rectangle {
        x: row.leftPadding
        y: row.topPadding
        width: 20
        height: 20
        radius: Theme.radius
        color: row.checked ? Theme.primary : Theme.raised
        border.color: row.visualFocus ? Theme.chosen : Theme.border
        border.width: row.visualFocus ? 3 : 1

        PlainLabel {
            anchors.centerIn: parent
            visible: row.checked
            text: "✓"
            color: Theme.inkOnDark
        }
    }
    contentItem: Column {
        leftPadding: row.indent

        PlainLabel {
            text: row.text
            font.bold: true
        }
        PlainLabel {
            width: row.availableWidth - row.indent
            text: row.option.description
            color: Theme.quietInk
            wrapMode: Text.Wrap
        }
        PlainLabel {
            width: row.availableWidth - row.indent
            visible: text !== ""
            text: row.option.warning
            color: Theme.warning
            wrapMode: Text.Wrap
        }
    }
}
