pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// A game, its scenario and options, and who plays; or one of its lessons.
Item {
    id: form

    required property Lobby lobby
    // A module that was named comes first. Otherwise the fullest does, which is no template or variant.
    readonly property var fullest: Array.from(lobby.modules).reduce((best, one) => one.extends !== undefined && [one.id, ""].includes(one.extends) && one.scenarios.length > (best.scenarios?.length ?? 0) ? one : best, {})
    property string location: lobby.namedModule || (fullest.location ?? "")
    property int scenarioIndex: 0
    // "shared", "open" or "computer".
    property string wantedWay: "shared"
    readonly property bool hasOpponent: chosen.has_computer === true && chosen.seats.length > 1
    readonly property string way: wantedWay === "computer" && !hasOpponent ? "shared" : wantedWay
    readonly property var chosen: Array.from(lobby.modules).find(module => module.location === location) ?? {}
    readonly property var scenario: (chosen.scenarios ?? [])[scenarioIndex] ?? {}
    readonly property real margin: Math.round(Math.max(3 * Theme.gap, (width - 1060) / 2))

    function chosenBoards(): var {
        const boards = {};
        for (let at = 0; at < boardChoosers.count; ++at) {
            const chooser = boardChoosers.itemAt(at) as BoardChooser;
            boards[chooser.offer.map] = chooser.rows;
        }
        return boards;
    }

    component Section: Heading {
        topPadding: Theme.gap
    }

    Connections {
        target: form.lobby

        function onModuleNamed(): void {
            form.location = form.lobby.namedModule;
            form.scenarioIndex = 0;
        }
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.height

        Column {
            x: form.margin
            width: form.width - 2 * x
            topPadding: 3 * Theme.gap
            bottomPadding: 2 * Theme.gap
            spacing: Theme.gap

            Flow {
                width: parent.width
                spacing: Theme.gap

                Repeater {
                    model: form.lobby.modules

                    PlainButton {
                        required property var modelData

                        objectName: "module " + modelData.location
                        text: modelData.name
                        checked: modelData.location === form.location
                        onClicked: {
                            form.location = modelData.location;
                            form.scenarioIndex = 0;
                        }
                    }
                }
            }
            Heading {
                width: parent.width
                text: form.chosen.name ?? ""
                font.pixelSize: Theme.titleText
            }
            Paragraph {
                text: form.chosen.error ?? [form.chosen.description, form.chosen.guide_error].filter(part => part).join("\n")
                color: form.chosen.error ? Theme.warning : Theme.quietInk
            }

            Repeater {
                model: [["automates", qsTr("Automated")], ["sketches", qsTr("Our own sketch")], ["needs", qsTr("You need")], ["unsupported", qsTr("Not supported")], ["warnings", qsTr("Warnings")]]

                Row {
                    id: scope

                    required property var modelData

                    visible: statement.text !== ""

                    PlainLabel {
                        id: caption

                        width: 130
                        text: scope.modelData[1]
                        font.bold: true
                    }
                    Paragraph {
                        id: statement

                        objectName: "scope " + scope.modelData[0]
                        width: form.width - 2 * form.margin - caption.width
                        text: form.chosen.scope?.[scope.modelData[0]] ?? Array.from(form.chosen[scope.modelData[0]] ?? []).join("; ")
                    }
                }
            }

            Section {
                text: qsTr("New to it? Watch a lesson, and take over when you like")
                visible: lessons.count > 0
            }
            Flow {
                width: parent.width
                spacing: Theme.gap

                Repeater {
                    id: lessons

                    model: form.chosen.lessons ?? []

                    PlainButton {
                        required property var modelData

                        objectName: "lesson " + modelData.id
                        text: modelData.name
                        hint: modelData.description
                        onClicked: form.lobby.startLesson(form.chosen, modelData.id)
                    }
                }
            }

            Section {
                text: qsTr("Scenario")
                visible: form.scenario.id !== undefined
            }
            // Not a GridLayout: Qt 6.4's can crash on an item that a Repeater has just removed.
            Grid {
                id: cards

                readonly property real tallest: Array.from(children).reduce((most, card) => Math.max(most, card.implicitHeight), 0)

                width: parent.width
                columns: Math.max(1, Math.min(form.chosen.scenarios?.length ?? 1, Math.floor(width / 290)))
                spacing: Theme.gap

                Repeater {
                    model: form.chosen.scenarios ?? []

                    ChoiceCard {
                        required property var modelData
                        required property int index

                        objectName: "scenario " + modelData.id
                        width: Math.floor((cards.width + cards.spacing) / cards.columns - cards.spacing)
                        height: cards.tallest
                        text: modelData.name
                        detail: modelData.description
                        checked: index === form.scenarioIndex
                        onClicked: form.scenarioIndex = index
                    }
                }
            }
            Paragraph {
                objectName: "scenario note"
                text: form.scenario.note ?? ""
                color: Theme.quietInk
                font.family: Theme.headingFont
                font.pixelSize: Theme.largeText
                font.italic: true
            }

            Section {
                text: qsTr("Boards")
                visible: boardChoosers.count > 0
            }
            Repeater {
                id: boardChoosers

                model: Array.from(form.chosen.boards_on_offer ?? []).filter(offer => Array.from(offer.scenarios).includes(form.scenario.id))

                BoardChooser {
                    required property var modelData

                    width: form.width - 2 * form.margin
                    offer: modelData
                }
            }

            Section {
                text: qsTr("Options")
                visible: optionChooser.visible
            }
            OptionChooser {
                id: optionChooser

                width: parent.width
                visible: sections.length > 0
                options: form.chosen.options ?? []
                fixed: form.scenario.options ?? []
            }
        }
    }
    Rectangle {
        id: footer

        anchors.bottom: parent.bottom
        width: form.width
        height: start.height + 3 * Theme.gap + (opponent.visible ? opponent.height + Theme.gap : 0)
        color: Theme.raised

        OpponentChooser {
            id: opponent

            x: form.margin
            y: 1.5 * Theme.gap
            width: form.width - 2 * x
            visible: form.way === "computer"
            seats: visible ? form.chosen.seats : []
        }
        RowLayout {
            anchors.fill: parent
            anchors.topMargin: opponent.visible ? opponent.height + Theme.gap : 0
            anchors.leftMargin: form.margin
            anchors.rightMargin: form.margin

            PlainButton {
                text: qsTr("Share this screen, hands hidden")
                checked: form.way === "shared"
                Accessible.role: Accessible.RadioButton
                onClicked: form.wantedWay = "shared"
            }
            PlainButton {
                objectName: "open hands"
                text: qsTr("One player, open hands")
                checked: form.way === "open"
                Accessible.role: Accessible.RadioButton
                onClicked: form.wantedWay = "open"
            }
            PlainButton {
                objectName: "against the computer"
                visible: form.hasOpponent
                text: qsTr("Against the computer")
                checked: form.way === "computer"
                Accessible.role: Accessible.RadioButton
                onClicked: form.wantedWay = "computer"
            }
            Item {
                Layout.fillWidth: true
            }
            PlainButton {
                id: start

                objectName: "start"
                text: qsTr("Start a new game")
                primary: true
                horizontalPadding: 28
                verticalPadding: 12
                enabled: form.scenario.id !== undefined
                onClicked: form.lobby.start(form.chosen, form.scenario.id, optionChooser.picked, form.chosenBoards(), form.way === "open", opponent.visible ? opponent.computers() : {})
            }
        }
    }
}
