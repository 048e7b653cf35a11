pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Who is present, and a line to write to all of them or to some.
Column {
    id: box

    required property Interaction table
    // The log, which has them all, is out of sight.
    required property bool repeatsMessages
    readonly property GameClient game: table.game
    readonly property Presence presence: game.presence
    readonly property string writers: Array.from(game.status.seatsAtScreen).join(" ")
    readonly property var messages: repeatsMessages && game.status ? Array.from(game.log.messages(3)) : []
    // The seats that alone are to read it. With none, it is for everyone.
    property var readers: []

    function whoIsHere(): string {
        const here = Array.from(presence.seats);
        const players = Array.from(game.module.seats).filter(seat => Array.from(game.status.invited).includes(seat.id));
        // The list of sides has room for each one's.
        const parts = game.module.hasOrders ? [] : players.map(seat => (here.includes(seat.id) ? qsTr("● %1 here") : qsTr("○ %1 away")).arg(seat.name));
        return [...parts, ...(presence.spectators > 0 ? [qsTr("%1 watching").arg(presence.spectators)] : [])].join("   ");
    }

    function readerChoices(): var {
        const line = (label, ticked, next) => ({
                    label: label,
                    ticked: ticked,
                    run: () => readers = next
                });
        const others = Array.from(game.module.seats).filter(seat => seat.id !== game.authorFor(""));
        const alone = others.map(seat => line(qsTr("%1 alone").arg(seat.name), readers.join() === seat.id, [seat.id]));
        const added = readers.length === 0 ? [] : others.filter(seat => !readers.includes(seat.id)).map(seat => line(qsTr("And %1").arg(seat.name), false, [...readers, seat.id]));
        return [line(qsTr("Everyone"), readers.length === 0, []), ...alone, ...added];
    }

    spacing: 2
    topPadding: Theme.gap / 2
    // The next player at the screen must not find them.
    onWritersChanged: {
        readers = [];
        field.text = "";
    }

    Repeater {
        model: box.messages.length

        Paragraph {
            required property int index

            objectName: "message " + text
            text: box.messages[index]?.text ?? ""
            font.pixelSize: Theme.smallText
            font.italic: true
            maximumLineCount: index + 1 === box.messages.length ? 4 : 1
            elide: Text.ElideRight
        }
    }
    Paragraph {
        objectName: "presence"
        text: box.presence.line === "open" ? box.whoIsHere() : ""
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
    Row {
        visible: box.writers !== ""
        spacing: 2

        PlainButton {
            id: address

            objectName: "chat to"
            width: Math.min(implicitWidth, box.width / 2)
            visible: Array.from(box.game.module.seats).length > 2
            text: box.readers.length === 0 ? qsTr("To all ▾") : qsTr("To %1 ▾").arg(box.readers.map(seat => box.game.seatName(seat)).join(", "))
            checked: box.readers.length > 0
            onClicked: box.table.showMenu(box.readerChoices(), address, 0, height)
        }
        PlainField {
            id: field

            objectName: "chat"
            width: box.width - (address.visible ? address.width + 2 : 0)
            hint: box.readers.length === 0 ? qsTr("Say something to the others") : qsTr("A private message")
            onAccepted: {
                if (text.trim() !== "")
                    box.game.change({
                        op: "say",
                        text: text,
                        to: box.readers
                    }, "", () => field.text = "");
                focus = false;
            }
            Keys.onEscapePressed: focus = false
        }
    }
}
