pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

Flickable {
    id: screen

    required property Lobby lobby
    required property bool canGoBack
    property int moduleIndex: 0
    property int scenarioIndex: 0
    property bool openHands: false
    readonly property var chosen: lobby.modules[moduleIndex] ?? {}
    readonly property var scenario: (chosen.scenarios ?? [])[scenarioIndex] ?? {}

    signal backRequested
    signal openRequested

    contentHeight: page.height + 2 * page.y
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    ScrollBar.vertical: ScrollBar {
        policy: screen.contentHeight > screen.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }

    component Heading: PlainLabel {
        Layout.topMargin: 2 * Theme.gap
        font.pixelSize: Theme.largeText
        font.bold: true
    }
    component Blurb: PlainLabel {
        Layout.fillWidth: true
        color: Theme.quietInk
        wrapMode: Text.Wrap
    }
    component Choices: Flow {
        Layout.fillWidth: true
        spacing: Theme.gap
    }

    ColumnLayout {
        id: page

        x: (screen.width - width) / 2
        y: 4 * Theme.gap
        width: Math.min(760, screen.width - 4 * Theme.gap)
        spacing: Theme.gap

        PlainLabel {
            text: "Sandtable"
            font.pixelSize: Theme.titleText
            font.family: "serif"
        }

        Heading {
            text: qsTr("Game")
        }
        Choices {
            Repeater {
                model: screen.lobby.modules

                PlainButton {
                    required property var modelData
                    required property int index

                    objectName: "module " + modelData.location
                    text: modelData.name
                    checked: index === screen.moduleIndex
                    onClicked: {
                        screen.moduleIndex = index;
                        screen.scenarioIndex = 0;
                    }
                }
            }
        }
        Blurb {
            text: screen.chosen.error ?? screen.chosen.description ?? ""
            color: screen.chosen.error ? Theme.warning : Theme.quietInk
        }

        Heading {
            text: qsTr("Scenario")
        }
        Choices {
            Repeater {
                model: screen.chosen.scenarios ?? []

                PlainButton {
                    required property var modelData
                    required property int index

                    objectName: "scenario " + modelData.id
                    text: modelData.name
                    checked: index === screen.scenarioIndex
                    onClicked: screen.scenarioIndex = index
                }
            }
        }
        Blurb {
            text: screen.scenario.description ?? ""
        }

        Heading {
            text: qsTr("Options")
            visible: optionChooser.visible
        }
        OptionChooser {
            id: optionChooser

            Layout.fillWidth: true
            visible: sections.length > 0
            options: screen.chosen.options ?? []
            fixed: screen.scenario.options ?? []
        }

        Heading {
            text: qsTr("Players")
        }
        Choices {
            PlainButton {
                text: qsTr("Share this screen, hands hidden")
                checked: !screen.openHands
                onClicked: screen.openHands = false
            }
            PlainButton {
                objectName: "open hands"
                text: qsTr("One player, open hands")
                checked: screen.openHands
                onClicked: screen.openHands = true
            }
        }

        Choices {
            Layout.topMargin: 2 * Theme.gap

            PlainButton {
                objectName: "start"
                text: qsTr("Start a new game")
                primary: true
                horizontalPadding: 28
                verticalPadding: 12
                enabled: screen.scenario.id !== undefined
                onClicked: screen.lobby.start(screen.chosen, screen.scenario.id, optionChooser.picked, screen.openHands)
            }
            PlainButton {
                text: qsTr("Open a game file…")
                verticalPadding: 12
                onClicked: screen.openRequested()
            }
            PlainButton {
                text: qsTr("Back to the table")
                verticalPadding: 12
                visible: screen.canGoBack
                onClicked: screen.backRequested()
            }
        }
        Blurb {
            text: qsTr("Every move is saved as it is made, in %1.").arg(screen.lobby.gamesFolder)
        }

        Heading {
            text: qsTr("Saved games")
            visible: savedGames.count > 0
        }
        Repeater {
            id: savedGames

            model: screen.lobby.savedGames

            PlainButton {
                required property var modelData

                objectName: "saved game"
                text: qsTr("%1, last played %2").arg(modelData.name).arg(modelData.played)
                onClicked: screen.lobby.open(modelData.url)
            }
        }
    }
}
