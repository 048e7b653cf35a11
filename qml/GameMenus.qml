import QtQuick
import Sandtable

// The choices of the top bar's menus that bear on the game.
TableChoices {
    readonly property var modes: ({
            enforced: [qsTr("Enforced"), qsTr("legal actions; an override is a deliberate step")],
            assisted: [qsTr("Assisted"), qsTr("move freely, and call on the rules")],
            manual: [qsTr("Manual"), qsTr("a plain table")]
        })

    function holds(seat: string): bool {
        return Array.from(game.status.ownSeats).includes(seat);
    }

    function modeChoices(): var {
        return Object.keys(modes).filter(mode => mode !== game.status.mode).map(mode => plain(modes[mode].join(": "), {
                    op: "mode",
                    mode: mode
                }));
    }

    function procedureName(id: string): string {
        // Qt 6.4's qmllint can crash on calls chained to a `string` argument.
        const words = String(id).replace(/-/g, " ");
        return words[0].toUpperCase() + words.slice(1);
    }

    // `inquiry` is the reply to a "why-not" about nothing in particular.
    function overruleChoices(inquiry: var): var {
        const running = [...new Set(game.status.procedures)].reverse();
        const choices = [{
                label: game.module.hasOrders ? qsTr("Change what came of an order…") : qsTr("Change a die, modifier, column or result…"),
                run: () => table.amendLastRoll()
            }];
        for (const id of table.dieIsWaiting ? [] : running)
            choices.push(overriding(qsTr("Skip the rest of: %1").arg(procedureName(id)), qsTr("What it has done stays done, and play goes on with whatever follows it."), {
                    op: "skip",
                    procedure: id
                }));
        if (running.length > 0 || table.dieIsWaiting)
            choices.push(overriding(qsTr("Abandon everything in progress"), qsTr("The table stays as it is, and the rules start afresh from it."), {
                    op: "abandon"
                }));
        return choices.concat(calls(inquiry));
    }

    function outcome(winner: string): string {
        return winner ? qsTr("a win for %1").arg(game.seatName(winner)) : qsTr("a draw");
    }

    function resignChoice(seat: var): var {
        const request = note => ({
                op: "resign",
                seat: seat.id,
                note: note
            });
        return {
            label: qsTr("Resign for %1…").arg(seat.name),
            run: () => table.tell(qsTr("Resign for %1?").arg(seat.name), qsTr("It cannot be undone, only rewound."), {
                    label: qsTr("Resign"),
                    hint: qsTr("A note for the record (optional)"),
                    run: note => game.change(request(note), "", null)
                })
        };
    }

    function correctionsChoice(): var {
        const show = reply => {
            const changed = reply.differences.length > 0;
            const same = reply.obstacle || qsTr("The installed module is the same as the copy that this game uses.");
            table.tell(qsTr("Changes to the module"), changed ? reply.differences.join("\n") : same, changed ? plain(qsTr("Bring them into this game"), {
                        op: "update"
                    }) : null);
        };
        return {
            label: qsTr("Changes to the module…"),
            run: () => game.ask({
                    op: "differences"
                }, show)
        };
    }

    function handsChoices(): var {
        const open = game.status.openHands;
        return game.status.apart || Object.keys(game.status.computers).length > 0 || (!game.module.hasSecrets && !game.module.hasMenus) ? [] : [{
                label: open ? qsTr("Hide each hand from the other player") : qsTr("Show every hand, and say so in the log"),
                run: () => game.setOpenHands(!open)
            }];
    }

    function gameChoices(): var {
        const seats = Array.from(game.module.seats).filter(seat => Array.from(game.status.inPlay).includes(seat.id));
        if (game.status.finished)
            return [editing(qsTr("Take the result away, and play on"), {
                        edit: "reopen"
                    }, ""), correctionsChoice()];
        const proposals = ["", ...seats.map(seat => seat.id)].map(winner => plain(qsTr("Propose %1").arg(outcome(winner)), {
                    op: "agree",
                    winner: winner || null
                }));
        return [...seats.filter(seat => holds(seat.id)).map(seat => resignChoice(seat)), ...proposals, correctionsChoice()];
    }
}
