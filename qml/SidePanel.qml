pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The log and the lists of pieces, one at a time.
Rectangle {
    id: panel

    required property Interaction table
    readonly property Preferences preferences: table.preferences
    readonly property bool inHistory: table.game.timeline.open
    readonly property var tabs: [["log", inHistory ? qsTr("History") : qsTr("Log")], ["armies", qsTr("Armies")], ["piles", qsTr("Cards")], ["reserves", qsTr("Pools")], ["tracks", qsTr("Tracks")]]
    readonly property string tab: tabs.some(one => one[0] === preferences.tab) ? preferences.tab : "log"

    signal rollChosen(int line)

    objectName: "panel"
    color: Theme.panel

    RowLayout {
        id: header

        x: Theme.gap / 2
        y: Theme.gap / 2
        width: panel.width - Theme.gap
        spacing: 0

        Repeater {
            model: panel.tabs.length

            PlainButton {
                required property int index

                objectName: "tab " + panel.tabs[index][0]
                Layout.fillWidth: true
                horizontalPadding: 3
                small: true
                flat: true
                text: panel.tabs[index][1]
                checked: panel.tab === panel.tabs[index][0]
                Accessible.role: Accessible.PageTab
                onClicked: panel.preferences.tab = panel.tabs[index][0]
            }
        }
        PlainButton {
            readonly property bool detached: panel.preferences.panel === "detached"

            objectName: "detach panel"
            small: true
            flat: true
            text: detached ? "↙" : "↗"
            hint: Accessible.name
            Accessible.name: detached ? qsTr("Put the panel back beside the map") : qsTr("Give the panel a window of its own")
            onClicked: panel.preferences.panel = detached ? "docked" : "detached"
        }
        PlainButton {
            objectName: "fold panel"
            small: true
            flat: true
            text: "▸"
            hint: Accessible.name
            Accessible.name: qsTr("Fold the panel away (P)")
            onClicked: panel.preferences.panel = "folded"
        }
    }
    Lazy {
        anchors.fill: parent
        anchors.margins: Theme.gap / 2
        anchors.topMargin: header.height + Theme.gap
        fills: true
        content: ({
                log: panel.inHistory ? history : log,
                armies: armies,
                piles: piles,
                reserves: reserves,
                tracks: tracks
            })[panel.tab]
    }

    Component {
        id: log

        LogPanel {
            table: panel.table
            onRollChosen: line => panel.rollChosen(line)
        }
    }
    Component {
        id: history

        HistoryPanel {
            game: panel.table.game
        }
    }
    Component {
        id: armies

        PieceGroups {
            table: panel.table
            kind: Inventory.Armies
        }
    }
    Component {
        id: piles

        ColumnLayout {
            TrackPanel {
                Layout.fillWidth: true
                table: panel.table
                onlyInForce: true
            }
            PieceGroups {
                Layout.fillWidth: true
                Layout.fillHeight: true
                table: panel.table
                kind: Inventory.Piles
            }
        }
    }
    Component {
        id: reserves

        PieceGroups {
            table: panel.table
            kind: Inventory.Reserves
        }
    }
    Component {
        id: tracks

        ScrollColumn {
            TrackPanel {
                width: parent.width - Theme.gap
                table: panel.table
            }
        }
    }
}
