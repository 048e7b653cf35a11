import QtQuick
import Sandtable

// The banners of play apart: a broken line, a scratch copy, a proposal, a turn to send.
Column {
    id: notices

    required property DistanceMenus menus
    readonly property GameClient game: menus.game
    readonly property var status: game.status
    readonly property var motion: status.motion
    readonly property bool isAwaited: Array.from(status.awaited).some(seat => menus.own.includes(seat))

    function names(seats: var): string {
        return Array.from(seats).map(seat => game.seatName(seat)).join(", ");
    }

    function answers(): var {
        const answer = (label, seat, decline) => menus.table.choices.plain(label, {
                op: "consent",
                seat: seat,
                motion: motion.entry,
                decline: decline
            });
        const held = seat => !status.apart || menus.own.includes(seat);
        const voter = Array.from(motion.awaits ?? []).find(held);
        const places = [].concat(...Array.from(motion.lines ?? []).map(line => Array.from(line.places)));
        const show = places.length > 0 ? [menus.line(qsTr("Show"), () => menus.table.pointedAt(places, true))] : [];
        if (!motion.seat || status.turnIsAway)
            return [];
        if (voter)
            return [...show, answer(qsTr("Accept"), voter, false), answer(qsTr("Decline"), voter, true)];
        return held(motion.seat) ? [answer(qsTr("Withdraw"), motion.seat, true)] : [];
    }

    Banner {
        objectName: "line"
        width: notices.width
        dismissible: false
        text: ({
                broken: qsTr("The connection is broken (%1). Sandtable keeps trying, and nothing that you have done is lost.").arg(notices.game.presence.trouble),
                ended: notices.game.presence.trouble
            })[notices.game.presence.line] ?? ""
    }
    Banner {
        width: notices.width
        dismissible: false
        text: notices.game.inScratch ? qsTr("This is a scratch copy, which only you see. Its dice are dummies, and the cards that you cannot see in the game are made up.") : ""
        choices: [notices.menus.line(qsTr("Back to the game"), () => notices.game.plan(false))]
    }
    Banner {
        objectName: "motion"
        width: notices.width
        dismissible: false
        text: notices.motion.seat ? [qsTr("%1 asks for the consent of %2.").arg(notices.game.seatName(notices.motion.seat)).arg(notices.names(notices.motion.awaits)), ...Array.from(notices.motion.lines).map(line => line.text)].join("\n") : ""
        choices: notices.answers()
    }
    Banner {
        width: notices.width
        dismissible: false
        text: notices.status.byPost && notices.menus.own.length === 0 ? qsTr("You are only watching, until you say which seats are yours.") : ""
        choices: [notices.menus.line(qsTr("Choose your seats…"), () => notices.menus.chooseSeats())]
    }
    Banner {
        objectName: "post"
        width: notices.width
        dismissible: false
        text: {
            if (!notices.status.byPost || notices.menus.own.length === 0 || notices.status.pastEntry !== 0 || (notices.isAwaited && !notices.status.turnIsAway))
                return "";
            if (notices.status.turnIsAway)
                return qsTr("You have written your turn file. When the reply comes, open it or drop it on this window.");
            return notices.status.awaited.length > 0 ? qsTr("The game is waiting for %1.").arg(notices.names(notices.status.awaited)) : qsTr("When you have finished, send your turn.");
        }
        choices: notices.status.turnIsAway ? [notices.menus.line(qsTr("Take it back…"), () => notices.menus.table.tell(qsTr("Take the turn back?"), qsTr("Do so only if nobody has played on from your file. If they have, their reply will be refused."), notices.menus.line(qsTr("Take it back"), () => notices.menus.hospitality.takeTurnBack(notices.menus.own[0]))))] : [notices.menus.line(qsTr("Send your turn…"), () => notices.menus.sendTurn())]
    }
}
