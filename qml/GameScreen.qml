import QtQuick
import Sandtable

Item {
    id: screen

    required property GameClient game

    signal newRequested
    signal openRequested

    Connections {
        target: screen.game

        function onBegan(): void {
            notice.shown = "";
        }
        function onAnnounced(news: string): void {
            notice.text = news;
        }
        function onViewChanged(): void {
            const text = screen.game.status.notice;
            if (text !== notice.shown)
                notice.text = notice.shown = text;
        }
    }

    TopBar {
        id: topBar

        width: parent.width
        table: interaction
        onNewRequested: screen.newRequested()
        onOpenRequested: screen.openRequested()
        onFitRequested: map.fit()
        onZoomRequested: factor => map.zoomAt(factor, map.width / 2, map.height / 2)
    }
    Banner {
        id: notice

        property string shown

        anchors.top: topBar.bottom
        width: parent.width
    }

    PromptBar {
        id: prompt

        anchors.top: notice.bottom
        width: parent.width - Theme.sidePanelWidth - 2 * Theme.gap
        table: interaction
    }
    MapView {
        id: map

        anchors.top: prompt.bottom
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
            height: Math.min(contentHeight, screen.height * 0.15)
            game: screen.game
            onPointedAt: place => map.centreOn(place)
        }
    }
    LogPanel {
        anchors.top: side.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        width: side.width
        game: screen.game
        onPointedAt: place => map.centreOn(place)
    }

    Interaction {
        id: interaction

        anchors.fill: parent
        game: screen.game
    }
}
