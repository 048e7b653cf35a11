import QtQuick
import QtQuick.Controls.Basic

// A dialog: a title, and under it whatever is put inside, in a column that scrolls if it must.
Popup {
    id: sheet

    property string title
    default property alias items: column.items

    anchors.centerIn: parent
    width: Math.min(520, parent.width - 4 * Theme.gap)
    height: Math.min(column.implicitHeight + 2 * padding, parent.height - 4 * Theme.gap)
    padding: 2 * Theme.gap
    modal: true
    focus: true

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
        radius: Theme.radius
    }
    contentChildren: ScrollColumn {
        id: column

        anchors.fill: parent

        Heading {
            objectName: "sheet title"
            width: parent.width
            visible: text !== ""
            text: sheet.title
            wrapMode: Text.Wrap
        }
    }
}
