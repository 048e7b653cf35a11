pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: bar

    required property Interaction table
    required property GameMenus menus
    readonly property GameClient game: table.game

    signal newRequested
    signal openRequested
    signal fitRequested
    signal zoomRequested(real factor)

    function toggleHistory(): void {
        game.timeline.open = !game.timeline.open;
        if (game.status.pastEntry !== 0)
            game.lookBack(0);
    }

    implicitHeight: Theme.controlHeight + Theme.gap
    color: Theme.desk

    Shortcut {
        sequence: "Ctrl+Z"
        enabled: bar.visible
        onActivated: bar.game.undo()
    }

    Shortcut {
        sequence: "Ctrl+H"
        enabled: bar.visible
        onActivated: bar.toggleHistory()
    }

    ChartsDialog {
        id: charts

        parent: bar.table
        charts: bar.game.module.charts
    }

    DiceSheet {
        id: dice

        parent: bar.table
        game: bar.game
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap

        PlainButton {
            objectName: "new"
            text: qsTr("New…")
            onClicked: bar.newRequested()
        }
        PlainButton {
            text: qsTr("Open…")
            onClicked: bar.openRequested()
        }
        PlainButton {
            id: gameMenu

            objectName: "game menu"
            text: qsTr("Game ▾")
            onClicked: bar.table.showMenu(bar.menus.gameChoices(), gameMenu, 0, height)
        }
        PlainButton {
            objectName: "undo"
            Layout.preferredWidth: 122
            text: enabled ? qsTr("Undo (%1)").arg(bar.game.status.undoName) : qsTr("Undo")
            enabled: bar.game.status.undoName !== ""
            onClicked: bar.game.undo()
        }
        PlainButton {
            objectName: "history"
            text: qsTr("History")
            checked: bar.game.timeline.open
            onClicked: bar.toggleHistory()
        }
        PlainButton {
            id: mode

            objectName: "mode"
            Layout.preferredWidth: 104
            text: (bar.menus.modes[bar.game.status.mode]?.[0] ?? "") + " ▾"
            Accessible.name: qsTr("Mode")
            enabled: bar.game.status.hasRules
            onClicked: bar.table.showMenu(bar.menus.modeChoices(), mode, 0, height)
        }
        PlainButton {
            id: overrule

            objectName: "overrule"
            text: qsTr("Overrule ▾")
            enabled: bar.game.status.mode !== "manual" && bar.game.status.pastEntry === 0
            onClicked: bar.table.inquire({}, inquiry => bar.table.showMenu(bar.menus.overruleChoices(inquiry), overrule, 0, height))
        }
        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("%1: %2").arg(bar.game.module.name).arg(bar.game.status.scenario)
            color: Theme.inkOnDark
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter

            HoverHandler {
                id: titleHover
            }
            PlainToolTip {
                visible: titleHover.hovered
                text: qsTr("Saved in %1").arg(bar.game.file)
            }
        }
        Repeater {
            model: Array.from(bar.game.module.boards).length > 1 ? bar.game.module.boards : []

            PlainButton {
                required property var modelData

                text: modelData.name
                checked: modelData.id === bar.game.boardId
                onClicked: bar.game.boardId = modelData.id
            }
        }
        PlainButton {
            text: "−"
            visible: bar.width > 1150
            Accessible.name: qsTr("Zoom out")
            onClicked: bar.zoomRequested(1 / 1.3)
        }
        PlainButton {
            text: "+"
            visible: bar.width > 1150
            Accessible.name: qsTr("Zoom in")
            onClicked: bar.zoomRequested(1.3)
        }
        PlainButton {
            objectName: "fit"
            text: qsTr("Whole map")
            onClicked: bar.fitRequested()
        }
        PlainButton {
            objectName: "dice"
            text: qsTr("Dice")
            onClicked: dice.open()
        }
        PlainButton {
            objectName: "charts"
            text: qsTr("Charts")
            visible: charts.charts.length > 0
            onClicked: charts.open()
        }
        PlainButton {
            id: openHands

            objectName: "toggle open hands"
            text: qsTr("Open hands")
            checked: bar.game.status.openHands
            visible: bar.game.module.hasSecrets
            onClicked: bar.table.showMenu([{
                        label: checked ? qsTr("Hide each hand from the other player")
                                       : qsTr("Show every hand, and say so in the log"),
                        run: () => bar.game.setOpenHands(!openHands.checked)
                    }], openHands, 0, height)
        }
    }
}
