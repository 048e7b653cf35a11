import QtQuick

// What can be done by hand to a piece or to a selection, as lines of a menu. One that has a `key` is also that key's.
TableChoices {
    function line(label: string, pieces: var, fields: var, key: string): var {
        return Object.assign(editing(label, Object.assign({
                        pieces: pieces.map(piece => piece.key)
                    }, fields), pieces[0].at), {
                key: key
            });
    }

    // `make` is given what is typed, and returns the fields of the edit.
    function asking(label: string, pieces: var, hint: string, initial: string, make: var): var {
        return {
            label: qsTr("%1…").arg(label),
            run: () => table.askFor(label, hint, initial, typed => line(label, pieces, make(typed), "").run())
        };
    }

    function nameOf(pieces: var): string {
        return pieces.length === 1 ? pieces[0].name : qsTr("%1 pieces").arg(pieces.length);
    }

    function usual(pieces: var): var {
        const first = pieces[0];
        const name = nameOf(pieces);
        const seen = pieces.filter(piece => !piece.hidden);
        const lines = !seen.some(piece => piece.canFlip) ? [] : [line(qsTr("Flip %1").arg(name), seen, {
                edit: "flip"
            }, "F")];
        for (const flag of first.flags)
            lines.push(line((flag.set ? qsTr("Clear “%1” for %2") : qsTr("Set “%1” for %2")).arg(flag.name).arg(name), pieces, {
                    edit: "set",
                    property: flag.id,
                    value: flag.set ? null : "yes"
                }, ""));
        if (first.hidden && pieces.length === 1)
            lines.push(editing(qsTr("Look at it"), {
                    edit: "look",
                    piece: first.key
                }, first.at));
        else
            lines.push(line(pieces.length === 1 && first.pool ? qsTr("Return %1 to “%2”").arg(name).arg(first.pool) : qsTr("Remove %1").arg(name), pieces, {
                    edit: "remove"
                }, "Del"));
        return lines;
    }

    function change(pieces: var): var {
        const first = pieces[0];
        const alike = (pieces.length > 1 ? pieces : Array.from(game.place(first.at).pieces)).filter(piece => ["at", "type", "owner", "face"].every(key => piece[key] === first[key]));
        const lines = [];
        if (first.worth > 1 && pieces.length === 1)
            lines.push(asking(qsTr("Split %1").arg(first.name), pieces, qsTr("How many of its %1 to take off").arg(first.worth), "1", amount => ({
                        edit: "split",
                        amount: Number(amount) || 0
                    })));
        if (first.worth > 0 && alike.length > 1 && !first.inStore)
            lines.push(line(qsTr("Combine the %1 here").arg(first.name), alike, {
                    edit: "merge"
                }, ""));
        return lines;
    }

    function settings(pieces: var): var {
        return Array.from(pieces[0].settings).map(setting => asking(qsTr("Set “%1”").arg(setting.name), pieces, Array.from(setting.values).join(", ") || setting.name, setting.value, typed => ({
                        edit: "set",
                        property: setting.id,
                        value: typed === "" ? null : setting.numeric && !isNaN(Number(typed)) ? Number(typed) : typed
                    })));
    }

    function turns(pieces: var): var {
        const step = ({
                hex: 60,
                square: 90
            })[game.site(pieces[0].at).kind] ?? 30;
        const turn = (label, fields, key) => line(label, pieces, Object.assign({
                    edit: "rotate"
                }, fields), key);
        return [turn(qsTr("Turn to the right"), {
                    by: step
                }, "]"), turn(qsTr("Turn to the left"), {
                    by: -step
                }, "["), ...(pieces.some(piece => piece.turned) ? [turn(qsTr("Turn upright"), {
                        degrees: 0
                    }, "")] : [])];
    }

    function stacking(pieces: var): var {
        const place = game.place(pieces[0].at);
        const shift = (label, end) => line(label, pieces, {
                edit: "move",
                to: place.key,
                end: end
            }, "");
        const isPart = place.kind !== "" && place.pieces.length > pieces.length && pieces.every(piece => piece.at === place.key);
        return isPart && !game.module.hasArmies ? [shift(qsTr("Put on top of the stack"), "top"), shift(qsTr("Put under the stack"), "bottom")] : [];
    }

    function secrecy(pieces: var): var {
        if (pieces.some(piece => piece.hidden || piece.concealed))
            return [line(qsTr("Reveal to everyone"), pieces, {
                        edit: "reveal"
                    }, "C")];
        return [line(qsTr("Conceal from the other players"), pieces, {
                    edit: "conceal"
                }, "C"), line(qsTr("Hide from everyone"), pieces, {
                    edit: "conceal",
                    hide_from: "everyone"
                }, "")];
    }

    function further(pieces: var): var {
        const first = pieces[0];
        const inPlay = pieces.every(piece => !piece.inStore && game.site(piece.at).board);
        const lines = inPlay ? [...stacking(pieces), ...turns(pieces), ...secrecy(pieces), line(first.moved ? qsTr("Mark as not moved") : qsTr("Mark as moved"), pieces, {
                    edit: "moved",
                    value: !first.moved
                }, "M")] : [];
        if (pieces.some(piece => piece.hidden))
            return lines;
        const label = asking(qsTr("Label"), pieces, qsTr("A few words; none to take it off"), first.label, text => ({
                    edit: "label",
                    text: text
                }));
        label.key = "L";
        return [...change(pieces), ...settings(pieces), ...lines, label, line(qsTr("Make a copy"), pieces, {
                    edit: "clone"
                }, "Ctrl+D")];
    }

    // Under strict rules the rarer edits are a step further off. `submenu` shows a list of lines.
    function choicesFor(pieces: var, submenu: var): var {
        const more = further(pieces);
        return [...usual(pieces), ...(!table.strict || more.length === 0 ? more : [{
                        label: qsTr("More by hand…"),
                        byHand: true,
                        run: () => submenu(more)
                    }])];
    }

    function press(key: string): void {
        const pieces = table.piecesInHand();
        if (pieces.length > 0)
            [...usual(pieces), ...further(pieces)].find(one => one.key === key)?.run();
    }
}
