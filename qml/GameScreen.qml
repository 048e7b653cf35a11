import QtQuick
import QtQuick.Layouts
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
        function onViewChanged(): void {
            const text = screen.game.status.notice;
            if (text !== notice.shown)
                notice.text = notice.shown = text;
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        TopBar {
            Layout.fillWidth: true
            table: interaction
            onNewRequested: screen.newRequested()
            onOpenRequested: screen.openRequested()
            onFitRequested: map.fit()
            onZoomRequested: factor => map.zoomAt(factor, map.width / 2, map.height / 2)
        }
        Banner {
            id: notice

            property string shown

            Layout.fillWidth: true
        }
        RowLayout {
            spacing: 0

            ColumnLayout {
                spacing: 0

                PromptBar {
                    Layout.fillWidth: true
                    table: interaction
                }
                MapView {
                    id: map

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    table: interaction

                    Spread {
                        table: interaction
                        map: map
                    }
                }
                HandStrip {
                    Layout.fillWidth: true
                    table: interaction
                    cardHeight: Math.max(124, Math.min(164, screen.height / 6))
                }
            }
            ColumnLayout {
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.sidePanelWidth
                Layout.margins: Theme.gap
                spacing: Theme.gap

                TrackPanel {
                    Layout.fillWidth: true
                    Layout.maximumHeight: screen.height * 0.45
                    table: interaction
                }
                PilePanel {
                    Layout.fillWidth: true
                    table: interaction
                }
                FindingList {
                    Layout.fillWidth: true
                    Layout.maximumHeight: screen.height * 0.2
                    game: screen.game
                    onPointedAt: place => map.centreOn(place)
                }
                LogPanel {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    game: screen.game
                    onPointedAt: place => map.centreOn(place)
                }
            }
        }
    }

    Interaction {
        id: interaction

        anchors.fill: parent
        game: screen.game
    }
}
