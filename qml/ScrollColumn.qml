import QtQuick
import QtQuick.Controls.Basic

// A column that scrolls if it must.
Flickable {
    id: scroller

    default property alias items: column.data
    property alias spacing: column.spacing

    implicitHeight: contentHeight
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
    }
}
