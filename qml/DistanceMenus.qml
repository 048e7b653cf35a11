pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The menu for playing apart, and the sheets that it opens.
Item {
    id: menus

    required property Interaction table
    required property Hospitality hospitality
    readonly property GameClient game: table.game
    readonly property var status: game.status
    readonly property var own: Array.from(status.apart ? status.ownSeats : status.seatsAtScreen)
    // The game's file is on this computer.
    readonly property bool isHere: game.file !== "" && !game.inScratch && (game.presence.line === "" || hospitality.hosting)

    signal joinRequested

    function line(label: string, run: var): var {
        return {
            label: label,
            run: run
        };
    }

    function chooseSeats(): void {
        post.built().begin(true);
    }

    function sendTurn(): void {
        post.built().begin(false);
    }

    function wayChoices(): var {
        const lines = [];
        if (isHere && status.byPost && own.length > 0)
            lines.push(line(qsTr("Send your turn…"), () => sendTurn()));
        if (isHere)
            lines.push(line(hospitality.hosting ? qsTr("Links…") : qsTr("Invite…"), () => invitations.show()), line(status.byPost ? qsTr("Choose your seats…") : qsTr("Play by turn files…"), () => chooseSeats()));
        if (isHere && status.apart)
            lines.push(line(qsTr("Go back to sharing this screen"), () => hospitality.shareScreen()));
        return [...lines, line(qsTr("Join another game…"), () => joinRequested())];
    }

    function privateChoices(): var {
        if (game.inScratch)
            return [line(qsTr("Back to the game"), () => game.plan(false))];
        const instructed = status.hasRules && !game.module.hasMenus && !game.module.hasOrders ? own : [];
        return [line(qsTr("Plan on a scratch copy"), () => game.plan(true)), ...instructed.map(seat => line(qsTr("Standing instructions for %1…").arg(game.seatName(seat)), () => instructions.built().begin(seat)))];
    }

    function consentChoices(): var {
        if (!status.apart || own.length === 0)
            return [];
        const plain = (label, request) => table.choices.plain(label, request);
        const trust = plain(status.trusting ? qsTr("Ask before overrides again") : qsTr("Propose to trust each other, and skip the asking"), {
                op: "trust",
                withdraw: status.trusting
            });
        const dismissal = plain(qsTr("Propose to do without the referee"), {
                op: "referee"
            });
        const nominations = Array.from(game.module.seats).map(seat => plain(qsTr("Propose %1 as referee").arg(seat.name), {
                    op: "referee",
                    to: seat.id
                }));
        return [trust, ...(status.referee ? [dismissal] : nominations)];
    }

    function allChoices(): var {
        const groups = Array.of(wayChoices(), privateChoices(), consentChoices()).filter(group => group.length > 0);
        for (const group of groups.slice(1))
            group[0].parted = true;
        return [].concat(...groups);
    }

    LazyPopup {
        id: invitations

        content: InviteSheet {
            parent: menus.table
            game: menus.game
            hospitality: menus.hospitality
        }
    }
    LazyPopup {
        id: post

        content: PostSheet {
            parent: menus.table
            game: menus.game
            hospitality: menus.hospitality
        }
    }
    LazyPopup {
        id: instructions

        content: InstructionsSheet {
            parent: menus.table
            game: menus.game
        }
    }
    Connections {
        target: menus.game

        function onViewChanged(): void {
            if (menus.game.status.covered)
                instructions.close();
        }
    }
}
