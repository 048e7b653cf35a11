import QtQuick
import Sandtable

// Who is present, and a line to write to them.
Column {
    id: box

    required property GameClient game
    readonly property Presence presence: game.presence

    function whoIsHere(): string {
        const here = Array.from(presence.seats);
        const players = Array.from(game.module.seats).filter(seat => Array.from(game.status.invited).includes(seat.id));
        const parts = players.map(seat => (here.includes(seat.id) ? qsTr("● %1 here") : qsTr("○ %1 away")).arg(seat.name));
        return [...parts, ...(presence.spectators > 0 ? [qsTr("%1 watching").arg(presence.spectators)] : [])].join("   ");
    }

    spacing: 2
    topPadding: Theme.gap / 2

    Paragraph {
        objectName: "presence"
        text: box.presence.line === "open" ? box.whoIsHere() : ""
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
    PlainField {
        id: field

        objectName: "chat"
        width: box.width
        visible: box.game.status.seatsAtScreen.length > 0
        hint: qsTr("Say something to the others")
        onAccepted: {
            if (text.trim() !== "")
                box.game.change({
                        op: "say",
                        text: text
                    }, "", () => field.text = "");
            focus = false;
        }
        Keys.onEscapePressed: focus = false
    }
}
