import QtQuick
import QtQuick.Controls.Basic

// A dialog: a title, and under it whatever is put inside, in a column that scrolls if it must.
Popup {
    id: sheet

    property string title
    default property alias items: column.data

    anchors.centerIn: parent
    width: Math.min(520, parent.width - 4 * Theme.gap)
    height: Math.min(column.height + 2 * padding, parent.height - 4 * Theme.gap)
    padding: 2 * Theme.gap
    modal: true
    focus: true

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
        radius: Theme.radius
    }
    contentChildren: Flickable {
        id: scroller

        anchors.fill: parent
        contentHeight: column.height
        interactive: contentHeight > height + 1
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        ScrollBar.vertical: ScrollBar {
            policy: scroller.interactive ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        Column {
            id: column

            width: scroller.width
            spacing: Theme.gap

            Heading {
                objectName: "sheet title"
                width: parent.width
                visible: text !== ""
                text: sheet.title
                wrapMode: Text.Wrap
            }
        }
    }
}
