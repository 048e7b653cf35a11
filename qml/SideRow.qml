import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// How one side stands, and whether the game is waiting for it. A click lists what can be done about it.
AbstractButton {
    id: row

    required property Interaction table
    required property var side
    readonly property GameClient game: table.game
    readonly property string seat: side.seat ?? ""
    readonly property bool awaited: Array.from(game.status.awaited).includes(seat)
    readonly property bool inPlay: Array.from(game.status.inPlay).includes(seat) && !game.status.finished
    readonly property string progress: !inPlay ? "" : awaited ? qsTr("awaited") : qsTr("✓ ready")
    readonly property int standingColumn: Math.round(width * 0.42)
    readonly property string presence: game.presence.line !== "open" ? "" : Array.from(game.presence.seats).includes(seat) ? "● " : "○ "

    function offer(inquiry: var): void {
        const calls = inquiry.calls.filter(call => call.seat === game.authorFor(""));
        const sitting = {
            label: qsTr("Take the screen as %1").arg(text),
            run: () => game.sit(seat)
        };
        const maySit = game.status.shared && Array.from(game.status.ownSeats).includes(seat);
        table.showMenu([...(maySit ? [sitting] : []), ...table.choices.calls({
                    calls: calls
                })], row, 0, height);
    }

    objectName: "side " + seat
    height: 19
    text: game.seatName(seat)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.description: Array.of(side.text, progress).join(", ")
    onClicked: table.inquire({
        about_seat: seat
    }, inquiry => offer(inquiry))

    background: Rectangle {
        color: row.hovered || row.visualFocus ? Theme.control : Theme.clear

        Rectangle {
            width: 10
            height: row.height - 3
            anchors.verticalCenter: parent.verticalCenter
            color: row.game.seatColour(row.seat)
        }
        PlainLabel {
            x: 15
            width: row.standingColumn - x
            anchors.verticalCenter: parent.verticalCenter
            text: row.presence + row.text
            font.pixelSize: Theme.smallText
            font.bold: !row.game.status.openHands && Array.from(row.game.status.seatsAtScreen).includes(row.seat)
            elide: Text.ElideRight
        }
        PlainLabel {
            x: row.standingColumn
            anchors.verticalCenter: parent.verticalCenter
            text: row.side.text ?? ""
            color: Theme.quietInk
            font.pixelSize: Theme.smallText
        }
        PlainLabel {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            text: row.progress
            color: row.awaited ? Theme.warning : Theme.quietInk
            font.pixelSize: Theme.smallText
        }
    }
}
