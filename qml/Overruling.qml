pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The steps from trying something that the rules do not allow to doing it anyway, and the sheets that they open.
Item {
    id: overruling

    required property GameClient game
    required property Preferences preferences
    // Only one window asks for a die that is waiting.
    property bool asksForDice: true
    readonly property bool enforced: game.status.mode === "enforced"
    // The rules have a say in every edit. Those of a partial module object only to some.
    readonly property bool strict: enforced && !game.module.partial
    readonly property bool covered: game.status.covered
    // An override first goes to the other players.
    readonly property bool mustAsk: game.status.apart && !game.status.trusting && !Array.from(game.status.seatsAtScreen).includes(game.status.referee)
    readonly property bool dieIsWaiting: Object.keys(game.status.question).length > 0
    // What "Why not?" shows. Each is {label, reason}, with any `rule`, the `request` that does it anyway, and for an
    // edit `byHand` and `from`.
    property var objections: []
    // The player asked for the override, and did not merely click on something that has no action.
    property bool insisting: false

    function tell(title: string, text: string, choice: var): void {
        message.built().tell(title, text, choice);
    }

    // `take` is given what is typed.
    function askFor(title: string, hint: string, initial: string, take: var): void {
        tell(title, "", {
                label: qsTr("OK"),
                hint: hint,
                initial: initial,
                run: take
            });
    }

    // A rule with no statement of its own is covered by the nearest above it: 6.721, 6.72, 6.7.
    function readRule(number: string): void {
        const stated = Array.from(game.module.rules).filter(rule => number === rule.id || (rule.id.includes(".") && number.startsWith(rule.id)));
        const rule = stated.sort((one, other) => other.id.length - one.id.length)[0];
        tell(qsTr("Rule %1").arg(rule ? [rule.id, rule.name].filter(part => part).join(": ") : number), rule?.text ?? qsTr("This game's module has no statement of that rule."), rule ? {
                label: qsTr("Read on in Help"),
                aside: true,
                run: () => help.built().turnTo("rule " + number)
            } : null);
    }

    function showHelp(): void {
        help.show();
    }

    function showRoll(): void {
        rollSheet.built().show(game.status.question);
    }

    function amendLastRoll(): void {
        game.ask({
                op: "questions"
            }, reply => rollSheet.built().show(reply));
    }

    // `subject` names a piece, a place, a track, a type or nothing.
    function inquire(subject: var, then: var): void {
        if (game.status.mode === "manual" || game.status.pastEntry !== 0)
            then({
                    refusals: [],
                    calls: [],
                    idle_calls: []
                });
        else
            game.ask(Object.assign({
                    op: "why-not"
                }, subject), then);
    }

    function raise(list: var, deliberate: bool): void {
        insisting = deliberate;
        objections = list;
    }

    function objectionsIn(inquiry: var): var {
        // Several ways of reaching a place are often refused for one reason.
        const distinct = inquiry.refusals.filter((one, index, all) => one.kind !== "place" || all.findIndex(other => other.reason === one.reason) === index);
        return distinct.map(refusal => ({
                    label: refusal.missed ? qsTr("%1: %2").arg(game.seatName(refusal.seat)).arg(refusal.label) : refusal.label,
                    reason: refusal.reason,
                    pieces: refusal.pieces,
                    missed: refusal.missed,
                    rule: refusal.rule,
                    request: {
                        op: "act",
                        seat: refusal.seat,
                        verb: refusal.verb,
                        target: refusal.target,
                        anyway: true
                    }
                }));
    }

    function explain(subject: var): void {
        inquire(subject, inquiry => raise(objectionsIn(inquiry), false));
    }

    // A place some way off is refused as not being the next one. The route planner knows what really bars the way.
    function objectionsToPlace(id: string, then: var): void {
        inquire({
                place: id
            }, inquiry => {
                const list = objectionsIn(inquiry);
                if (!game.planner.active || game.planner.reaches(id))
                    return then(list);
                game.askWhyOutOfReach(id, refusal => then(refusal.ok ? list : [Object.assign({
                                    label: qsTr("Go to %1").arg(game.site(id).name),
                                    pieces: []
                                }, list[0], {
                                    reason: refusal.error,
                                    rule: refusal.rule
                                }), ...list.slice(1)]));
            });
    }

    function isHand(place: string): bool {
        return Array.from(game.module.hands).some(hand => hand.id === place);
    }

    // An action is its own seat's, and so is anything to do with a secret.
    function isAnyones(objection: var): bool {
        const request = objection.request;
        return request !== undefined && !request.seat && request.edit !== "look" && !isHand(objection.from ?? "");
    }

    function overrule(objection: var, note: string, author: string): void {
        const request = Object.assign({}, objection.request);
        if (note)
            request.note = note;
        if (isAnyones(objection))
            request.seat = author;
        objections = [];
        send(request, objection.from ?? "");
    }

    function send(request: var, from: string): void {
        game.change(request, from, reply => {
                if (request.edit === "look" && !reply.proposed)
                    tell(reply.lines[0].text, reply.lines[1].text, null);
            });
    }

    // Under enforced rules an edit waits for "Do it anyway". `others` are shown before it.
    function edit(label: string, fields: var, from: string, others: var): void {
        const request = Object.assign({
                op: "edit"
            }, fields);
        const isLook = fields.edit === "look";
        const isMark = ["label", "moved", "notes"].includes(fields.edit);
        if (((!enforced || isMark) && !isLook && !dieIsWaiting) || game.status.pastEntry !== 0)
            return send(request, from);
        const subject = {
            piece: fields.piece ?? (fields.edits?.[0] ?? fields).pieces?.[0] ?? null,
            track: fields.track ?? null,
            type: fields.type ?? null
        };
        const warning = [isLook ? qsTr("It is a secret. The log will say that you looked.") : "", dieIsWaiting ? qsTr("It calls off the action that is waiting for a die.") : ""].join(" ").trim();
        // A drag may be meant as something that the rules never offered, such as an interception.
        const missed = inquiry => fields.edit === "move" ? objectionsIn(inquiry).filter(one => one.missed) : [];
        inquire(subject, inquiry => !strict && !warning && !inquiry.by_hand ? send(request, from) : raise(others.concat(missed(inquiry), {
                        label: label,
                        reason: warning || (inquiry.by_hand?.reason ?? qsTr("The rules do not call for it now.")),
                        rule: warning ? "" : inquiry.by_hand?.rule ?? "",
                        request: request,
                        byHand: true,
                        from: from
                    }), true));
    }

    // It may be telling a secret, in a window that the last player has left.
    onCoveredChanged: {
        if (covered)
            message.close();
    }

    Connections {
        target: overruling.game

        function onViewChanged(): void {
            overruling.objections = [];
            const status = overruling.game.status;
            const roller = Object(status.question).seat;
            if (overruling.asksForDice && roller !== undefined && Array.from(status.ownSeats).includes(roller) && (!status.apart || Array.from(status.seatsAtScreen).includes(roller)))
                overruling.showRoll();
            else
                rollSheet.close();
        }
    }

    LazyPopup {
        id: message

        content: MessageSheet {
            parent: overruling
            game: overruling.game
        }
    }
    LazyPopup {
        id: rollSheet

        content: RollSheet {
            parent: overruling
            game: overruling.game
        }
    }
    LazyPopup {
        id: help

        content: HelpSheet {
            parent: overruling
            game: overruling.game
        }
    }
}
