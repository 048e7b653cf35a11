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
    readonly property GameClient game: table.game
    // Each has its id, its name, and whether this game has a use for it. Those past the fifth are in a menu.
    readonly property var allTabs: {
        const log = ["log", inHistory ? qsTr("History") : qsTr("Log"), true];
        const armies = ["armies", qsTr("Armies"), game.module.hasArmies];
        const piles = ["piles", qsTr("Cards"), game.module.hasHands];
        const reserves = ["reserves", game.module.hasMenus ? qsTr("Decks") : qsTr("Pools"), true];
        const tracks = ["tracks", qsTr("Tracks"), !game.module.hasMenus];
        const palette = ["palette", qsTr("Palette"), Array.from(game.module.markers).length > 0];
        const inventory = ["inventory", qsTr("Inventory"), true];
        const notes = ["notes", qsTr("Notes"), true];
        const byHand = game.module.partial || game.module.hasMenus || !game.status.hasRules;
        if (game.module.hasOrders)
            return Array.of(["orders", qsTr("Orders"), true], log, palette, tracks, notes, inventory).filter(one => one[2]);
        return [log, ...(byHand ? [palette, piles, reserves, tracks, inventory, notes, armies] : [armies, piles, reserves, tracks, palette, inventory, notes])].filter(one => one[2]);
    }
    readonly property string tab: allTabs.some(one => one[0] === preferences.tab) ? preferences.tab : "log"
    readonly property int room: width < 400 && allTabs[1][0] !== "armies" ? 4 : 5
    readonly property var tabs: allTabs.slice(0, room)
    readonly property var otherTabs: allTabs.slice(room)

    signal rollChosen(int line)

    objectName: "panel"
    color: Theme.panel

    RowLayout {
        id: header

        x: Theme.gap / 2
        y: Theme.gap / 2
        width: panel.width - Theme.gap
        spacing: 0

        // Their number is fixed: a layout of Qt 6.4 can crash on an item that has just been removed.
        Repeater {
            model: 5

            PlainButton {
                required property int index
                readonly property string tabId: panel.tabs[index]?.[0] ?? ""

                objectName: "tab " + tabId
                visible: tabId !== ""
                Layout.fillWidth: true
                horizontalPadding: 3
                small: true
                flat: true
                text: panel.tabs[index]?.[1] ?? ""
                checked: panel.tab === tabId
                Accessible.role: Accessible.PageTab
                onClicked: panel.preferences.tab = tabId
            }
        }
        PlainButton {
            id: more

            objectName: "more tabs"
            visible: panel.otherTabs.length > 0
            horizontalPadding: 3
            small: true
            flat: true
            text: "…"
            checked: panel.otherTabs.some(one => one[0] === panel.tab)
            hint: Accessible.name
            Accessible.name: panel.otherTabs.map(one => one[1]).join(", ")
            onClicked: panel.table.showMenu(panel.otherTabs.map(one => ({
                        label: one[1],
                        ticked: one[0] === panel.tab,
                        run: () => panel.preferences.tab = one[0]
                    })), more, 0, height)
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
        anchors.bottomMargin: Theme.gap / 2 + chat.height
        fills: true
        content: ({
                log: panel.inHistory ? history : log,
                orders: orders,
                armies: armies,
                piles: piles,
                reserves: reserves,
                tracks: tracks,
                palette: addable,
                inventory: everything,
                notes: notes
            })[panel.tab]
    }

    Lazy {
        id: chat

        x: Theme.gap / 2
        y: panel.height - height - Theme.gap / 2
        active: panel.game.status.apart || (panel.game.module.hasOrders && panel.game.status.shared)

        content: ChatBox {
            width: panel.width - Theme.gap
            table: panel.table
            repeatsMessages: panel.tab !== "log"
        }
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
        id: orders

        OrdersPanel {
            table: panel.table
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
        id: addable

        PieceGroups {
            table: panel.table
            kind: Inventory.Palette
        }
    }
    Component {
        id: everything

        PieceGroups {
            table: panel.table
            kind: Inventory.Everything
        }
    }
    Component {
        id: notes

        NotesPanel {
            table: panel.table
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
