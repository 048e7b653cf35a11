pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Sandtable

// Begins play by turn files, and writes each one.
Sheet {
    id: sheet

    required property GameClient game
    required property Hospitality hospitality
    readonly property var seats: Array.from(game.module.seats)
    // The seats are being chosen, and no turn is being sent.
    property bool choosing: true
    property var own: []

    function begin(chooseSeats: bool): void {
        choosing = chooseSeats;
        own = game.status.openHands ? [] : Array.from(game.status.seatsAtScreen);
        file.text = hospitality.turnFileFor(game.status.entry + (game.status.turnIsAway ? 0 : 1));
        whole.checked = false;
        open();
    }

    function confirm(): void {
        close();
        if (choosing)
            hospitality.playByPost(own);
        else
            hospitality.sendTurn(own[0], file.text, whole.checked);
    }

    title: choosing ? qsTr("Play by turn files") : qsTr("Send your turn")
    width: Math.min(640, parent.width - 4 * Theme.gap)

    Paragraph {
        text: sheet.choosing ? qsTr("Each player keeps a copy of the game. You play until it waits for someone else, and send a turn file by any means; they open it, and send one back.") : ""
    }
    Paragraph {
        objectName: "post warning"
        text: qsTr("This way of playing rests on trust. Every copy and turn file holds all the hidden cards, which other tools can read. Dice are rolled on the mover's computer, where a turn can be played again from a backup. Sandtable checks only that a turn follows the agreed history and the rules.")
        color: Theme.warning
    }
    PlainLabel {
        text: sheet.choosing ? qsTr("You play") : qsTr("Write it to")
        font.bold: true
    }
    Flow {
        width: parent.width
        visible: sheet.choosing
        spacing: Theme.gap / 2

        Repeater {
            model: sheet.seats

            PlainButton {
                required property var modelData

                objectName: "own " + modelData.id
                text: modelData.name
                checked: sheet.own.includes(modelData.id)
                onClicked: sheet.own = sheet.seats.length < 3 ? [modelData.id] : checked ? sheet.own.filter(id => id !== modelData.id) : [...sheet.own, modelData.id]
            }
        }
    }
    Row {
        visible: !sheet.choosing
        spacing: Theme.gap / 2

        PlainField {
            id: file

            objectName: "turn file"
            width: sheet.availableWidth - browse.width - Theme.gap / 2
            maximumLength: 4000
            onAccepted: sheet.confirm()
        }
        PlainButton {
            id: browse

            text: qsTr("Choose…")
            onClicked: {
                dialog.active = true;
                (dialog.item as FileDialog).open();
            }
        }
    }
    OptionRow {
        id: whole

        width: parent.width
        visible: !sheet.choosing
        option: ({
                id: "whole",
                name: qsTr("Send the whole game"),
                description: qsTr("For a player who has lost their copy, or is taking over a seat."),
                warning: ""
            })
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "confirm"
            text: sheet.choosing ? qsTr("Play by turn files") : qsTr("Write the turn file")
            primary: true
            enabled: sheet.own.length > 0
            onClicked: sheet.confirm()
        }
        PlainButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
    }
    Lazy {
        id: dialog

        active: false

        content: FileDialog {
            title: qsTr("Send your turn")
            fileMode: FileDialog.SaveFile
            defaultSuffix: "sandturn"
            nameFilters: [qsTr("Turn files (*.sandturn)")]
            onAccepted: file.text = sheet.hospitality.pathOf(selectedFile)
        }
    }
}
