pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The map has whatever the bars and panels leave.
Item {
    id: desk

    required property GameClient game
    required property Hospitality hospitality
    required property Workbench workbench
    required property Preferences preferences
    readonly property bool panelDocked: preferences.panel === "docked"
    readonly property bool handDocked: preferences.hand === "docked" && game.module.hasHands
    readonly property real panelWidth: Math.round(Math.max(300, Math.min(width / 2, preferences.panelWidth || Math.min(440, width * 0.25))))
    readonly property real mapRoom: width - (panelDocked ? panelWidth : 0)
    // A long low board, such as a hand, goes under the map; any other beside it.
    readonly property var other: Array.from(game.module.boards).find(board => board.id === interaction.commands.secondBoard) ?? null
    readonly property bool otherIsBelow: other !== null && other.width > 2.2 * other.height

    signal newRequested
    signal openRequested
    signal joinRequested
    signal retryRequested

    GameMenus {
        id: menus

        table: interaction
    }
    ViewMenus {
        id: views

        commands: interaction.commands
        game: desk.game
        preferences: desk.preferences
    }
    TableTools {
        id: tools

        table: interaction
    }
    DistanceMenus {
        id: distance

        table: interaction
        hospitality: desk.hospitality
        onJoinRequested: desk.joinRequested()
    }
    GameKeys {
        active: desk.visible
        table: interaction
        map: map
        views: views
    }

    TopBar {
        id: topBar

        width: parent.width
        table: interaction
        menus: menus
        views: views
        tools: tools
        distance: distance
        onNewRequested: desk.newRequested()
        onOpenRequested: desk.openRequested()
    }
    Notices {
        id: notices

        anchors.top: topBar.bottom
        width: parent.width
        table: interaction
        menus: menus
        distance: distance
        onRetryRequested: desk.retryRequested()
    }
    Column {
        id: strips

        anchors.top: notices.bottom
        width: desk.mapRoom

        Lazy {
            active: desk.game.module.hasMenus

            content: Rectangle {
                width: strips.width
                height: buttons.height + 4
                color: Theme.panel

                CommandBar {
                    id: buttons

                    x: 2
                    y: 2
                    width: strips.width - 4
                    commands: interaction.commands
                    lines: interaction.commands.toolbar
                }
            }
        }
        Lazy {
            active: desk.workbench.module !== ""

            content: AuthorBar {
                width: strips.width
                table: interaction
                workbench: desk.workbench
            }
        }
        LessonBar {
            id: lesson

            width: strips.width
            game: desk.game
            onPointedAt: place => {
                if (lesson.index === 0)
                    map.closeIn(place);
                map.showPlaces([place], true);
            }
            onRuleRequested: number => interaction.readRule(number)
        }
        TimelineBar {
            width: strips.width
            table: interaction
        }
    }
    MapView {
        id: map

        anchors.top: strips.bottom
        anchors.bottom: dock.top
        anchors.bottomMargin: desk.otherIsBelow ? second.height : 0
        width: desk.mapRoom - (desk.other && !desk.otherIsBelow ? second.width : 0)
        table: interaction

        MapControls {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: Theme.gap
            anchors.rightMargin: Theme.gap + (desk.panelDocked || !decisions.visible ? 0 : decisions.width)
            map: map
        }
        ToolHint {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.margins: Theme.gap
            table: interaction
        }
        FightPanel {
            id: fight

            map: map
        }
        PlaceCard {
            map: map
        }
    }
    Lazy {
        id: second

        readonly property real room: dock.y - map.y

        x: desk.mapRoom - width
        anchors.bottom: dock.top
        width: desk.otherIsBelow ? desk.mapRoom : Math.round(Math.min(desk.mapRoom * 0.45, Math.max(400, desk.other?.width ?? 0)))
        height: desk.otherIsBelow ? Math.round(Math.min(room * 0.45, width * desk.other.height / desk.other.width + 36)) : room
        active: desk.other !== null
        fills: true

        content: SecondBoard {
            table: interaction
        }
    }
    Item {
        id: boards

        y: map.y
        width: desk.mapRoom
        height: second.room
        clip: true

        Spread {
            readonly property MapCamera camera: desk.game.site(interaction.spreadPlace).board === desk.other?.id ? (second.item as SecondBoard)?.map ?? map : map

            table: interaction
            beside: camera === map ? map.boxOf(interaction.spreadPlace) : camera.mapToItem(boards, camera.boxOf(interaction.spreadPlace))
        }
    }

    Lazy {
        anchors.top: notices.bottom
        anchors.right: parent.right
        anchors.bottom: decisions.top
        width: desk.panelWidth
        active: desk.panelDocked
        fills: true

        content: SidePanel {
            table: interaction
            onRollChosen: line => fight.showRollsAt(line)
        }
    }
    MouseArea {
        objectName: "panel edge"
        x: desk.mapRoom - width / 2
        y: map.y
        width: 6
        height: second.room
        visible: desk.panelDocked
        cursorShape: Qt.SplitHCursor
        onPositionChanged: event => desk.preferences.panelWidth = desk.width - x - event.x
    }
    PlainButton {
        objectName: "unfold panel"
        anchors.top: notices.bottom
        anchors.right: parent.right
        anchors.margins: Theme.gap
        visible: desk.preferences.panel === "folded"
        text: qsTr("◂ Panel")
        onClicked: desk.preferences.panel = "docked"
    }
    DecisionColumn {
        id: decisions

        anchors.right: parent.right
        anchors.bottom: dock.bottom
        anchors.bottomMargin: prompt.height
        width: desk.panelWidth
        tallest: desk.height - prompt.height - notices.y - notices.height - 120
        table: interaction
    }

    Rectangle {
        id: dock

        anchors.bottom: parent.bottom
        width: parent.width
        height: desk.handDocked ? Math.round(Math.max(96, Math.min(150, desk.height / 8))) : 46
        color: Theme.desk

        Lazy {
            id: hand

            width: active ? Math.round(desk.width * 0.6) : 0
            height: dock.height
            active: desk.handDocked
            fills: true

            content: HandStrip {
                table: interaction
            }
        }
        PromptBar {
            id: prompt

            anchors.left: hand.right
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            height: Math.max(dock.height, implicitHeight)
            table: interaction
            tools: tools
            oneRow: !desk.handDocked
        }
    }
    WhyNotPanel {
        x: desk.width - width - Theme.gap / 2
        y: map.y + Theme.gap / 2
        width: desk.panelWidth - Theme.gap
        tallest: map.height - Theme.gap
        table: interaction
    }

    TopLayer {
        id: interaction

        objectName: "table"
        anchors.fill: parent
        game: desk.game
        preferences: desk.preferences
        inLesson: lesson.active
        onPointedAt: (places, travel) => map.showPlaces(places, travel)
    }

    Lazy {
        active: desk.visible && desk.preferences.panel === "detached"

        content: DetachedWindow {
            id: panelWindow

            name: "panel"
            title: qsTr("Log and pieces – Sandtable")
            width: 460
            height: 700
            home: interaction
            onClosing: desk.preferences.panel = "docked"

            SidePanel {
                anchors.fill: parent
                table: panelWindow.table
                onRollChosen: line => fight.showRollsAt(line)
            }
        }
    }
    Lazy {
        active: desk.visible && desk.preferences.hand === "detached" && desk.game.module.hasHands

        content: DetachedWindow {
            id: handWindow

            name: "hand"
            title: qsTr("Hand – Sandtable")
            width: 900
            height: 520
            home: interaction
            onClosing: desk.preferences.hand = "docked"

            HandStrip {
                anchors.fill: parent
                table: handWindow.table
                whole: true
            }
        }
    }
}
