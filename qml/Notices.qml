pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The banners under the top bar: news, a branch that is being tried, a result that has been proposed.
Column {
    id: notices

    required property Interaction table
    required property GameMenus menus
    required property DistanceMenus distance
    readonly property GameClient game: table.game
    readonly property var branch: Array.from(game.status.branches).pop() ?? null
    readonly property string brancher: game.status.apart ? game.status.ownSeats[0] ?? "" : branch?.seat ?? ""
    readonly property var proposal: game.status.proposal
    readonly property var undecided: proposal.agreed ? Array.from(game.module.seats).filter(seat => Array.from(game.status.inPlay).includes(seat.id) && !Array.from(proposal.agreed).includes(seat.id)) : []

    signal retryRequested

    Connections {
        target: notices.game

        function onBegan(): void {
            news.shown = "";
        }
        function onAnnounced(text: string): void {
            news.text = text;
        }
        function onModuleChanged(): void {
            scans.text = notices.game.module.scansComplaint;
        }
        function onViewChanged(): void {
            const text = notices.game.status.notice;
            if (text !== news.shown && notices.game.status.pastEntry === 0)
                news.text = news.shown = text;
        }
    }

    Banner {
        id: news

        property string shown

        width: notices.width
        choices: {
            if (text !== shown)
                return [];
            const mayRetry = notices.game.status.lacksRules && !notices.game.file.includes("://") && !notices.game.inScratch;
            return [mayRetry ? notices.distance.line(qsTr("Try the rules again"), () => notices.retryRequested()) : notices.menus.correctionsChoice()];
        }
    }
    Lazy {
        active: notices.game.status.apart || notices.game.inScratch || Object.keys(notices.game.status.motion).length > 0

        content: DistanceNotices {
            width: notices.width
            menus: notices.distance
        }
    }
    Banner {
        id: scans

        width: notices.width
    }
    Banner {
        width: notices.width
        dismissible: false
        text: notices.branch ? qsTr("You are trying a branch%1. The game itself waits at entry %2.").arg(notices.branch.name ? ", “" + notices.branch.name + "”" : "").arg(notices.branch.home) : ""
        choices: [notices.table.choices.plain(qsTr("Come back"), {
                    op: "return",
                    seat: notices.brancher
                }), notices.table.choices.plain(qsTr("Keep the branch"), {
                    op: "return",
                    seat: notices.brancher,
                    keep: true
                })]
    }
    Banner {
        width: notices.width
        dismissible: false
        text: {
            if (notices.undecided.length === 0)
                return "";
            const by = Array.from(notices.proposal.agreed).map(seat => notices.game.seatName(seat)).join(", ");
            return qsTr("Proposed by %1: %2.").arg(by).arg(notices.menus.outcome(notices.proposal.winner ?? ""));
        }
        choices: notices.undecided.filter(seat => notices.menus.holds(seat.id)).map(seat => notices.table.choices.plain(qsTr("%1: agree").arg(seat.name), {
                    op: "agree",
                    seat: seat.id,
                    winner: notices.proposal.winner ?? null
                })).concat(notices.table.choices.plain(qsTr("Play on"), {
                    op: "agree",
                    seat: notices.game.status.apart || notices.game.module.hasOrders ? notices.game.authorFor("") : notices.undecided[0]?.id,
                    decline: true
                }))
    }
}
