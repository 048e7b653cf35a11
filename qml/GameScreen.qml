import QtQuick
import Sandtable

Item {
    id: screen

    required property GameClient game

    signal newRequested
    signal openRequested

    GameMenus {
        id: menus

        table: interaction
    }

    TopBar {
        id: topBar

        width: parent.width
        table: interaction
        menus: menus
        onNewRequested: screen.newRequested()
        onOpenRequested: screen.openRequested()
        onFitRequested: map.fit()
        onZoomRequested: factor => map.zoomAt(factor, map.width / 2, map.height / 2)
    }
    Notices {
        id: notice

        anchors.top: topBar.bottom
        width: parent.width
        table: interaction
        menus: menus
    }

    PromptBar {
        id: prompt

        anchors.top: notice.bottom
        width: parent.width - Theme.sidePanelWidth - 2 * Theme.gap
        table: interaction
    }
    TimelineBar {
        id: timelineBar

        anchors.top: prompt.bottom
        width: prompt.width
        table: interaction
    }
    MapView {
        id: map

        anchors.top: timelineBar.bottom
        anchors.bottom: hand.top
        width: prompt.width
        table: interaction

        Spread {
            table: interaction
            map: map
        }
    }
    HandStrip {
        id: hand

        anchors.bottom: parent.bottom
        width: prompt.width
        table: interaction
        cardHeight: Math.max(124, Math.min(164, screen.height / 6))
    }

    Column {
        id: side

        anchors.top: notice.bottom
        anchors.right: parent.right
        anchors.margins: Theme.gap
        width: Theme.sidePanelWidth
        spacing: Theme.gap

        TrackPanel {
            width: side.width
            height: Math.min(contentHeight, screen.height * 0.4)
            table: interaction
        }
        PilePanel {
            width: side.width
            table: interaction
        }
        FindingList {
            width: side.width
            height: Math.min(contentHeight, screen.height * 0.2)
            table: interaction
            onPointedAt: place => map.centreOn(place)
        }
    }
    LogPanel {
        id: log

        anchors.top: side.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        width: side.width
        visible: !history.visible
        table: interaction
        onPointedAt: place => map.centreOn(place)
    }
    HistoryPanel {
        id: history

        anchors.fill: log
        visible: screen.game.timeline.open
        game: screen.game
    }
    WhyNotPanel {
        x: side.x
        y: Math.min(log.y, screen.height - Theme.gap - height)
        width: side.width
        tallest: screen.height - side.y - Theme.gap
        table: interaction
    }

    Interaction {
        id: interaction

        anchors.fill: parent
        game: screen.game
    }
}
