pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Hosts the open game, and then lists its links.
Sheet {
    id: sheet

    required property GameClient game
    required property Hospitality hospitality
    readonly property var seats: Array.from(game.module.seats)
    readonly property var others: [...seats.filter(seat => !Array.from(game.status.ownSeats).includes(seat.id)), {
            id: "",
            name: qsTr("Spectators")
        }]
    // The ids of the seats that stay at this window.
    property var own: []
    property bool fromAfar: true

    function pick(id: string): void {
        if (seats.length <= 2)
            own = [id];
        else
            own = seats.map(seat => seat.id).filter(other => own.includes(other) !== (other === id));
    }

    function host(): void {
        const guests = seats.map(one => one.id).filter(id => !own.includes(id) && !Array.from(game.status.invited).includes(id));
        hospitality.host(own, fromAfar ? address.text || hospitality.localAddress : "", guests);
    }

    title: hospitality.hosting ? qsTr("This window is hosting the game") : qsTr("Invite players")
    width: Math.min(640, parent.width - 4 * Theme.gap)
    onAboutToShow: {
        const terms = hospitality.terms;
        own = String(terms.seat ?? game.status.seatsAtScreen[0] ?? seats[0].id).split(" ");
        fromAfar = terms.address !== "";
        address.text = terms.address ?? "";
        hospitality.lookUpAddress();
    }

    Column {
        width: parent.width
        visible: !sheet.hospitality.hosting
        spacing: Theme.gap

        Paragraph {
            text: qsTr("This computer will hold the game and roll the dice, while the game is open here. Each player is sent only what their seat may see. The game's file has every secret, so they must trust you not to look in it.")
        }
        PlainLabel {
            text: sheet.seats.length > 2 ? qsTr("The seats that are played at this window") : qsTr("Your seat")
            font.bold: true
        }
        ChoiceRow {
            labels: sheet.seats.map(seat => seat.name)
            chosen: -1
            ticked: sheet.own.map(id => sheet.seats.findIndex(seat => seat.id === id))
            onPicked: index => sheet.pick(sheet.seats[index].id)
        }
        PlainLabel {
            text: qsTr("The others play")
            font.bold: true
        }
        ChoiceRow {
            labels: [qsTr("On other computers"), qsTr("On this computer")]
            chosen: sheet.fromAfar ? 0 : 1
            onPicked: index => sheet.fromAfar = index === 0
        }
        Paragraph {
            text: sheet.fromAfar ? qsTr("Where they reach this computer. Left empty, it works within your own network. For players outside it, give your router's public address, and have the router forward the port that the links name.") : ""
            color: Theme.quietInk
        }
        PlainField {
            id: address

            objectName: "address"
            width: parent.width
            visible: sheet.fromAfar
            hint: sheet.hospitality.localAddress
        }
    }
    Paragraph {
        text: sheet.hospitality.hosting ? qsTr("Send each player their link, and nobody else: whoever has it holds the seat. A link is shown only now, and works until you replace it, after a restart too.") : ""
    }
    Repeater {
        model: sheet.hospitality.hosting ? sheet.others.length : 0

        LinkRow {
            required property int index

            seat: sheet.others[index]?.id ?? ""
            name: sheet.others[index]?.name ?? ""
            game: sheet.game
            hospitality: sheet.hospitality
        }
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "host"
            visible: !sheet.hospitality.hosting
            enabled: sheet.own.length > 0
            text: qsTr("Host the game")
            primary: true
            onClicked: sheet.host()
        }
        PlainButton {
            objectName: "close"
            text: sheet.hospitality.hosting ? qsTr("Close") : qsTr("Cancel")
            onClicked: sheet.close()
        }
    }
}
