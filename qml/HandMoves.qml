import QtQuick
import Sandtable

// Moves pieces by hand. Where the rules are enforced, it first shows what they have against that.
QtObject {
    required property Handling table
    required property PieceEdits edits
    readonly property GameClient game: table.game

    function offer(pieces: var, to: string, reason: string): void {
        table.raise([{
                    label: qsTr("Move %1 by hand").arg(edits.nameOf(pieces)),
                    reason: reason,
                    rule: "",
                    byHand: true,
                    from: pieces[0].at,
                    request: {
                        op: "edit",
                        edit: "move",
                        pieces: pieces.map(piece => piece.key),
                        to: to
                    }
                }], true);
    }

    function moveInFormation(pieces: var, from: string, to: string): void {
        const moves = Array.from(game.stacks.shifted(pieces.map(piece => piece.key), from, to));
        if (moves.length === 0)
            return table.tell(qsTr("No room"), qsTr("Some of the selection would leave the board."), null);
        table.edit(qsTr("Move %1 pieces by hand").arg(pieces.length), {
                edit: "several",
                edits: moves.map(shift => Object.assign({
                            trail: table.leavesTrails
                        }, shift))
            }, from, []);
    }

    function move(pieces: var, destination: var, name: string): void {
        const request = Object.assign({
                edit: "move",
                pieces: pieces.map(piece => piece.key),
                trail: table.leavesTrails
            }, destination);
        const label = qsTr("Put %1 at %2 by hand").arg(pieces.map(piece => piece.name).join(", ")).arg(name);
        const byHand = others => table.edit(label, request, pieces[0].at, others);
        const concerned = objection => pieces.some(piece => objection.pieces.includes(piece.key));
        const waiting = pieces.find(piece => piece.actionable && !piece.focused);
        const advice = !waiting ? [] : [{
                label: qsTr("To play by the rules, click %1 first").arg(waiting.name),
                reason: Array.from(waiting.actions).map(action => action.label).join("; ")
            }];
        if (!table.strict || game.site(destination.to).kind === "")
            byHand([]);
        else
            table.objectionsToPlace(destination.to, list => byHand([...advice, ...list.filter(concerned)]));
    }
}
