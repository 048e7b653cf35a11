import QtQuick
import Sandtable

// Turns clicks and typed text into the orders of a game whose seats write them at the same time.
Item {
    id: pad

    required property Handling table
    readonly property GameClient game: table.game
    readonly property var sheet: Object(game.status.orders)
    readonly property var given: Array.from(sheet.given ?? [])
    readonly property var results: Array.from(sheet.results ?? [])
    readonly property var firstChoices: Array.from(sheet.choices ?? [])
    // Null, or an order that is half given: its `prompt`, its `choices`, and the `places` chosen so far.
    property var step: null
    readonly property string prompt: step?.prompt ?? (game.module.hasOrders && game.status.covered && game.status.pastEntry === 0 && !game.status.finished ? qsTr("%1 Who is at the screen?").arg(game.status.prompt) : "")
    // What stands in the box, and those of its lines that were refused, each with its `text` and `remark`.
    property string typed
    property var refused: []
    readonly property string writers: Array.from(game.status.seatsAtScreen).join(" ")
    // The entry before "Ready" was last pressed here, or 0.
    property int declaredAt: 0
    // A second click on "Ready" would land on whatever has taken its place, such as another player's seat.
    readonly property alias settling: pause.running
    // What was last resolved is on the map and in the list, in place of the orders being written.
    property bool wantsResults: false
    readonly property bool showsResults: results.length > 0 && (wantsResults || given.length + firstChoices.length === 0)
    readonly property var shown: showsResults ? results : given
    // Other seats' orders arrive at any moment, and must not disturb a click. These do.
    readonly property string lastResolved: JSON.stringify(results)
    readonly property string situation: Array.of(writers, lastResolved, JSON.stringify(firstChoices)).join()

    // One of the lines is to be taken, as from a menu there.
    signal choiceWanted(var lines, Item item, real x, real y)

    function claiming(gesture: string): var {
        return Array.from(game.status.claimed).filter(action => action.gesture === gesture);
    }

    function send(action: var, values: var): void {
        game.change({
            op: "act",
            seat: action.seat,
            verb: action.verb,
            arguments: values,
            seen: game.status.entry
        }, "", null);
    }

    function write(seat: string, text: string): void {
        wantsResults = false;
        for (const action of claiming("write").filter(one => one.seat === seat))
            send(action, [text]);
    }

    // The sound orders are written, and the rest stay in the box.
    function handIn(): void {
        const text = typed;
        game.ask({
            op: "orders",
            text: text
        }, reply => {
            const sound = reply.orders.filter(order => order.fate === "given");
            for (const seat of new Set(sound.map(order => order.seat)))
                write(seat, sound.filter(order => order.seat === seat).map(order => order.text).join("\n"));
            refused = reply.orders.filter(order => order.fate === "refused");
            const typedSince = typed.startsWith(text) ? typed.slice(text.length) : "";
            typed = [...refused.map(order => order.text), typedSince].filter(line => line !== "").join("\n");
        });
    }

    function declare(actions: var): void {
        const go = () => {
            typed = "";
            pause.start();
            declaredAt = game.status.entry;
            for (const action of actions)
                send(action, []);
        };
        if (typed.trim() === "" || actions[0].gesture !== "ready")
            return go();
        table.tell(qsTr("Some orders have not been given"), qsTr("These are still in the box:\n%1").arg(typed.slice(0, 600)), {
            label: qsTr("Go on without them"),
            run: go
        });
    }

    function tryAgain(): void {
        const entry = declaredAt;
        declaredAt = 0;
        game.change({
            op: "rewind",
            entry: entry
        }, "", null);
    }

    function follow(choice: var, then: var): void {
        game.ask({
            op: "orders",
            seat: choice.seat,
            draft: choice.draft
        }, then);
    }

    function take(choice: var): void {
        const places = [...(step?.choices.includes(choice) ? step.places : []), ...Array.from(choice.places).slice(0, 1)];
        const then = situation;
        wantsResults = false;
        if (choice.order !== undefined) {
            step = null;
            return write(choice.seat, choice.order);
        }
        follow(choice, reply => step = situation !== then ? null : {
                    prompt: reply.prompt,
                    choices: reply.choices,
                    places: places
                });
    }

    // Those that are lit at the place, or else any that a click there stands for.
    function choicesAt(choices: var, place: string): var {
        const all = choices.filter(choice => Array.from(choice.places).includes(place));
        const lit = all.filter(choice => choice.places[0] === place);
        return lit.length > 0 ? lit : all;
    }

    function pickAmong(choices: var, item: Item, x: real, y: real): void {
        choiceWanted(choices.map(choice => ({
                        label: choice.label,
                        run: () => take(choice)
                    })), item, x, y);
    }

    // False if the click has nothing to do with orders.
    function click(place: string, item: Item, x: real, y: real): bool {
        const next = choicesAt(step?.choices ?? [], place);
        const choices = next.length > 0 ? next : choicesAt(firstChoices, place);
        const wasComposing = step !== null;
        if (choices.length > 0)
            pickAmong(choices, item, x, y);
        else
            step = null;
        return choices.length > 0 || wasComposing;
    }

    // A drag is a click at each end, if those make an order.
    function drag(from: string, to: string, at: point, otherwise: var): void {
        const first = choicesAt(firstChoices, from);
        if (first.length !== 1 || first[0].draft === undefined)
            return otherwise();
        follow(first[0], reply => {
                const choices = choicesAt(reply.choices, to);
                if (choices.length === 0)
                    otherwise();
                else
                    pickAmong(choices, table, at.x, at.y);
            });
    }

    // For the prompt bar.
    function buttons(): var {
        const button = (name, label, run, primary) => ({
                    name: name,
                    label: label,
                    run: run,
                    primary: primary
                });
        if (step !== null)
            return [...step.choices.filter(choice => choice.places.length === 0).map(choice => button("step " + choice.label, choice.label, () => take(choice), true)), button("step back", qsTr("Cancel"), () => step = null, false)];
        const ready = claiming("ready");
        const actions = ready.length > 0 ? ready : claiming("unready");
        const alone = game.status.openHands;
        const all = actions.length === 0 ? [] : [button(actions[0].gesture, alone && ready.length > 0 ? qsTr("Resolve the orders") : actions[0].label, () => declare(actions), ready.length > 0)];
        // Someone who writes everyone's orders has learnt no secret from the result.
        if (alone && showsResults && declaredAt > 0 && game.status.pastEntry === 0)
            all.push(button("try again", qsTr("Back to those orders"), () => tryAgain(), false));
        return all;
    }

    onSituationChanged: step = null
    onLastResolvedChanged: wantsResults = !Array.from(sheet.given ?? []).some(order => order.fate === "given")
    // The next player at the screen must not find them.
    onWritersChanged: typed = ""

    Timer {
        id: pause

        interval: 500
    }
    Connections {
        target: pad.game

        function onBegan(): void {
            pad.typed = "";
            pad.declaredAt = 0;
            if (pad.game.module.hasOrders)
                pad.table.preferences.tab = "orders";
        }
    }
}
