pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

Flickable {
    id: panel

    required property Interaction table
    property bool showMinor: false

    contentHeight: column.height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    ScrollBar.vertical: ScrollBar {
        policy: panel.contentHeight > panel.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }

    Column {
        id: column

        width: panel.width - 12
        spacing: 2

        Repeater {
            model: panel.table.game.tracks

            TrackRow {
                width: column.width
                table: panel.table
                visible: !entry.minor
            }
        }
        PlainButton {
            objectName: "more tracks"
            height: 24
            text: panel.showMinor ? qsTr("Fewer tracks") : qsTr("More tracks")
            visible: panel.table.game.module.hasMinorTracks
            onClicked: panel.showMinor = !panel.showMinor
        }
        Repeater {
            model: panel.showMinor ? panel.table.game.tracks : null

            TrackRow {
                width: column.width
                table: panel.table
                visible: entry.minor
            }
        }
    }
}
