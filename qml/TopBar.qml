pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: bar

    required property Interaction table
    required property GameMenus menus
    required property ViewMenus views
    required property TableTools tools
    required property DistanceMenus distance
    readonly property GameClient game: table.game

    signal newRequested
    signal openRequested

    function fileChoices(): var {
        return [{
                label: qsTr("New game…"),
                run: () => newRequested()
            }, {
                label: qsTr("Open a game…"),
                run: () => openRequested()
            }, {
                label: qsTr("Dice: real dice, a free roll, statistics…"),
                run: () => dice.show()
            }];
    }

    implicitHeight: Theme.controlHeight + Theme.gap
    color: Theme.desk

    component BarButton: PlainButton {
        againstDesk: true
        horizontalPadding: 8
    }

    ComputerMenus {
        id: computer

        table: bar.table
    }
    LazyPopup {
        id: dice

        content: DiceSheet {
            parent: bar.table
            game: bar.game
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap / 2
        anchors.rightMargin: Theme.gap / 2
        spacing: 0

        BarButton {
            id: gameMenu

            objectName: "game menu"
            text: qsTr("Game ▾")
            hint: !bar.distance.isHere ? "" : qsTr("Saved in %1").arg(bar.game.file)
            onClicked: bar.table.showMenu([...bar.fileChoices(), ...bar.menus.handsChoices(), ...bar.views.group(bar.menus.gameChoices())], gameMenu, 0, height)
        }
        BarButton {
            id: players

            objectName: "players"
            text: qsTr("Players ▾")
            hint: qsTr("Invite, join, play by turn files, or call in the computer")
            onClicked: bar.table.showMenu([...bar.distance.allChoices(), ...computer.allChoices()], players, 0, height)
        }
        BarButton {
            id: mode

            objectName: "mode"
            text: qsTr("%1 ▾").arg(bar.menus.modes[bar.game.status.mode]?.[0] ?? "")
            hint: qsTr("How strictly the rules are applied")
            enabled: bar.game.status.hasRules
            onClicked: bar.table.showMenu(bar.menus.modeChoices(), mode, 0, height)
        }
        BarButton {
            id: overrule

            objectName: "overrule"
            text: qsTr("Overrule ▾")
            visible: bar.game.status.hasRules
            enabled: bar.game.status.mode !== "manual" && bar.game.status.pastEntry === 0
            onClicked: bar.table.inquire({}, inquiry => bar.table.showMenu(bar.menus.overruleChoices(inquiry), overrule, 0, height))
        }
        BarButton {
            objectName: "history"
            text: qsTr("History")
            checked: bar.game.timeline.open
            onClicked: bar.views.toggleHistory()
        }
        BarButton {
            objectName: "undo"
            Layout.preferredWidth: 112
            text: enabled ? qsTr("Undo (%1)").arg(bar.game.status.undoName) : qsTr("Undo")
            enabled: bar.game.status.undoName !== ""
            onClicked: bar.game.undo()
        }

        Item {
            id: room

            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: tracks.width > width

            Row {
                id: tracks

                x: Math.max(0, Math.round((room.width - width) / 2))
                height: room.height

                Repeater {
                    model: bar.game.tracks

                    Lazy {
                        id: track

                        required property var entry

                        active: !entry.minor
                        visible: active

                        content: TrackValue {
                            height: tracks.height
                            table: bar.table
                            entry: track.entry
                            againstDesk: true
                        }
                    }
                }
            }
        }

        BarButton {
            id: boards

            objectName: "boards"
            visible: Array.from(bar.game.module.boards).length > 1
            text: qsTr("Boards ▾")
            onClicked: bar.table.showMenu(bar.views.boardChoices(), boards, 0, height)
        }
        BarButton {
            id: toolMenu

            objectName: "tools"
            text: qsTr("Tools ▾")
            onClicked: bar.table.showMenu(bar.tools.allChoices(), toolMenu, 0, height)
        }
        BarButton {
            objectName: "find"
            text: qsTr("Find")
            hint: qsTr("A legal action, a space or a piece (A)")
            onClicked: bar.table.finderWanted()
        }
        BarButton {
            id: overlays

            objectName: "overlays"
            visible: bar.game.advice.overlays.length > 0
            text: qsTr("Overlays ▾")
            checked: bar.game.advice.overlayId !== ""
            onClicked: bar.table.showMenu(bar.views.overlayChoices(), overlays, 0, height)
        }
        BarButton {
            id: view

            objectName: "view menu"
            text: qsTr("View ▾")
            onClicked: bar.table.showMenu(bar.views.viewChoices(), view, 0, height)
        }
        BarButton {
            objectName: "help"
            text: qsTr("Help")
            hint: qsTr("Rules, charts, advice and history (F1)")
            onClicked: bar.table.showHelp()
        }
    }
}
