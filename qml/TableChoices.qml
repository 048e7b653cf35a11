import QtQuick
import Sandtable

// The lines of a menu that are not legal actions, each as an ActionMenu takes it.
QtObject {
    required property Handling table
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
            label: table.strict ? qsTr("By hand: %1").arg(label) : label,
            byHand: table.strict || fields.edit === "look",
            run: () => table.edit(label, fields, from, [])
        };
    }

    function calls(inquiry: var): var {
        // One with no target is the same whoever calls it.
        const distinct = inquiry.calls.filter((one, index, all) => one.target !== null || all.findIndex(other => other.verb === one.verb) === index);
        return distinct.map(call => {
                const label = call.target === null || call.kind === "seat" ? call.label : qsTr("%1: %2").arg(game.seatName(call.seat)).arg(call.label);
                const request = {
                    op: "call",
                    seat: game.module.hasOrders ? game.authorFor("") : call.seat,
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

    // `marker` is one of the module's.
    function adding(marker: var, place: var): var {
        return editing(qsTr("Add %1 at %2").arg(marker.label).arg(place.name), {
                edit: "add",
                type: marker.type,
                owner: marker.owner ?? null,
                to: place.key
            }, place.key);
    }

    // With many sides a kind of marker is chosen first, and `submenu` is then given a line for each owner.
    function markersFor(place: var, submenu: var): var {
        const all = Array.from(game.module.markers);
        const ofKind = marker => all.filter(other => other.type === marker.type);
        const folded = marker => ofKind(marker).length > 3;
        return all.filter(marker => !folded(marker) || ofKind(marker)[0].owner === marker.owner).map(marker => !folded(marker) ? adding(marker, place) : {
                    label: qsTr("%1…").arg(marker.kind),
                    run: () => submenu(ofKind(marker).map(one => adding(one, place)))
                });
    }

    function dealingChoices(place: var): var {
        const hands = Array.from(game.module.hands).map(hand => hand.id);
        const deal = (label, to, count) => editing(label, {
                edit: "deal",
                place: place.key,
                to: to,
                count: count
            }, "").run();
        const onto = (label, hidden) => ({
                label: label,
                byHand: table.strict,
                run: () => table.takeSpot(qsTr("Click where it goes."), spot => !hidden ? deal(label, [spot], 1) : editing(label, {
                            edit: "move",
                            piece: Array.from(place.pieces).pop().key,
                            to: spot,
                            hide_from: "everyone"
                        }, "").run())
            });
        const toHands = {
            label: qsTr("Deal to every hand…"),
            byHand: table.strict,
            run: () => table.askFor(qsTr("Deal from %1").arg(place.name), qsTr("How many to each hand"), "1", count => deal(qsTr("Deal %1 to every hand").arg(count), hands, Number(count) || 0))
        };
        return [onto(qsTr("Draw one onto the map…"), false), onto(qsTr("Draw one onto the map, face down…"), true), ...(hands.length > 0 ? [toHands] : [])];
    }

    function returningChoices(place: var): var {
        return Array.from(game.module.decks).map(deck => editing(qsTr("Shuffle all of %1 into %2").arg(place.name).arg(deck.name), {
                    edit: "several",
                    edits: [{
                            edit: "move",
                            pieces: Array.from(place.pieces).map(piece => piece.key),
                            to: deck.id
                        }, {
                            edit: "shuffle",
                            place: deck.id
                        }]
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
        if (top)
            choices.push(...(["deck", "cup"].includes(place.kind) ? dealingChoices(place) : returningChoices(place)));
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
