import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The notes that all share, and those of each seat at the screen.
ColumnLayout {
    id: panel

    required property Overruling table
    readonly property GameClient game: table.game
    readonly property var seats: ["", ...Array.from(game.status.seatsAtScreen)]
    // Empty for the shared ones.
    property string seat
    readonly property string kept: game.status.notes[seat] ?? ""
    property bool edited: false

    function keep(): void {
        if (!edited)
            return;
        edited = false;
        table.edit(qsTr("Keep the notes"), {
                edit: "notes",
                seat: seat || game.authorFor(""),
                private: seat !== "",
                text: page.text
            }, "", []);
    }

    function turnTo(other: string): void {
        keep();
        seat = other;
        page.text = kept;
    }

    onKeptChanged: {
        if (!edited)
            page.text = kept;
    }
    onSeatsChanged: {
        if (!seats.includes(seat))
            turnTo("");
    }
    Component.onCompleted: page.text = kept
    Component.onDestruction: keep()

    ChoiceRow {
        Layout.fillWidth: true
        labels: panel.seats.map(seat => seat === "" ? qsTr("Shared") : qsTr("%1 only").arg(panel.game.seatName(seat)))
        chosen: panel.seats.indexOf(panel.seat)
        onPicked: index => panel.turnTo(panel.seats[index])
    }
    ScrollView {
        Layout.fillWidth: true
        Layout.fillHeight: true

        TextArea {
            id: page

            objectName: "notes"
            color: Theme.ink
            font.family: Theme.textFont
            font.pixelSize: Theme.text
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            readOnly: panel.game.status.pastEntry !== 0
            Accessible.name: qsTr("Notes")
            onTextChanged: panel.edited = panel.edited || (activeFocus && text !== panel.kept)
            onActiveFocusChanged: {
                if (!activeFocus)
                    panel.keep();
            }

            background: Rectangle {
                radius: Theme.radius
                color: Theme.raised
                border.color: page.activeFocus ? Theme.chosen : Theme.border
            }
        }
    }
    PlainButton {
        objectName: "keep notes"
        text: panel.edited ? qsTr("Keep") : qsTr("Kept")
        primary: panel.edited
        enabled: panel.edited
        onClicked: {
            panel.keep();
            page.focus = false;
        }
    }
}
