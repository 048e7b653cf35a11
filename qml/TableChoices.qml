import QtQuick
import Sandtable

// The lines of a menu that are not legal actions, each as an ActionMenu takes it.
QtObject {
    required property Overruling table
    readonly property GameClient game: table.game

    function plain(label: string, request: var): var {
        return {
            label: label,
            run: () => table.send(request, "")
        };
    }

    function overriding(label: string, reason: string, request: var): var {
        return {
            label: label,
            byHand: true,
            run: () => table.raise([{
                        label: label,
                        reason: reason,
                        rule: "",
                        request: request,
                        byHand: true
                    }], true)
        };
    }

    function editing(label: string, fields: var, from: string): var {
        return {
            label: table.enforced ? qsTr("By hand: %1").arg(label) : label,
            byHand: table.enforced || fields.edit === "look",
            run: () => table.edit(label, fields, from, [])
        };
    }

    function calls(inquiry: var): var {
        // One with no target is the same whoever calls it.
        const distinct = inquiry.calls.filter((one, index, all) => one.target !== null || all.findIndex(other => other.verb === one.verb) === index);
        return distinct.map(call => {
                const label = call.target === null ? call.label : qsTr("%1: %2").arg(game.seatName(call.seat)).arg(call.label);
                const request = {
                    op: "call",
                    seat: call.seat,
                    verb: call.verb,
                    target: call.target
                };
                return table.enforced ? overriding(label, qsTr("The sequence of play does not call for it now. Whatever is in progress will wait for it."), request) : plain(label, request);
            });
    }

    function idleCalls(inquiry: var): var {
        return inquiry.idle_calls.filter(call => !table.enforced && call.kind === "place").map(call => ({
                    label: qsTr("Why not: %1?").arg(call.label),
                    quiet: true,
                    run: () => table.tell(call.label, call.reason, null)
                }));
    }

    function refusals(inquiry: var): var {
        return table.objectionsIn(inquiry).map(objection => ({
                    label: qsTr("Why not: %1?").arg(objection.label),
                    quiet: true,
                    run: () => table.raise([objection], true)
                }));
    }

    function fromInquiry(inquiry: var): var {
        return [...calls(inquiry), ...idleCalls(inquiry), ...refusals(inquiry)];
    }

    function forPiece(piece: var): var {
        const edit = (label, request) => editing(label, Object.assign({
                    piece: piece.key
                }, request), piece.at);
        const choices = [];
        if (piece.canFlip)
            choices.push(edit(qsTr("Flip %1").arg(piece.name), {
                    edit: "flip"
                }));
        for (const flag of piece.flags)
            choices.push(edit((flag.set ? qsTr("Clear “%1” for %2") : qsTr("Set “%1” for %2")).arg(flag.name).arg(piece.name), {
                    edit: "set",
                    property: flag.id,
                    value: flag.set ? null : "yes"
                }));
        if (piece.hidden)
            choices.push(edit(qsTr("Look at it"), {
                    edit: "look"
                }));
        else
            choices.push(edit(piece.pool ? qsTr("Return %1 to “%2”").arg(piece.name).arg(piece.pool) : qsTr("Remove %1").arg(piece.name), {
                    edit: "remove"
                }));
        return choices;
    }

    function markersFor(place: var): var {
        return Array.from(game.module.markers).map(marker => editing(qsTr("Add %1 at %2").arg(marker.label).arg(place.name), {
                    edit: "add",
                    type: marker.type,
                    owner: marker.owner ?? null,
                    to: place.key
                }, place.key));
    }

    function forPile(place: var): var {
        const edit = (label, request) => editing(label, Object.assign({
                    place: place.key
                }, request), place.key);
        const choices = [edit(qsTr("Shuffle %1").arg(place.name), {
                    edit: "shuffle"
                })];
        const top = Array.from(place.pieces).pop();
        for (const hand of Array.from(game.module.hands).filter(one => top?.hidden && one.id !== place.key))
            choices.push(editing(qsTr("Draw one from %1 to %2").arg(place.name).arg(hand.name), {
                        edit: "move",
                        piece: top.key,
                        to: hand.id
                    }, hand.id));
        if (Array.from(place.pieces).some(piece => piece.hidden))
            choices.push(edit(qsTr("Look at the top of %1").arg(place.name), {
                    edit: "look",
                    top: 1
                }), edit(qsTr("Look at everything in %1").arg(place.name), {
                    edit: "look"
                }));
        return choices;
    }
}
