pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Turns clicks and drags on pieces and places into actions and edits.
Handling {
    id: table

    readonly property alias choices: choices
    readonly property alias edits: edits
    readonly property alias commands: commands
    readonly property alias orders: orders
    readonly property bool menuIsOpen: menu.isOpen || markerMenu.isOpen || commands.menuIsOpen
    // Where on the map the stack that was taken hold of stood, or empty. Others of a selection keep their distance from it.
    property string carriedFrom
    // Whether the last press was a finger's.
    property bool byTouch: false
    property string lastTapped
    property point carriedTo
    // For pieces that are drawn to scale: that scale, or 0; and how far their centre is from the pointer.
    property real carriedZoom
    property point carriedOffset
    property DropZone dropZone
    // The dragged pieces are those that the decision is about, so their drop is an action. One picked out of a
    // spread stack goes by hand.
    readonly property bool leadsTheAction: strict && carriedFrom !== "" && carried.some(piece => piece.focused)
    readonly property bool escapeIsWanted: dragging || ((tool !== null || orders.step !== null || selected.length > 0 || spreadPlace !== "" || objections.length > 0 || game.planner.waypoints.length > 0) && !menuIsOpen)
    readonly property var numberActions: Array.from(game.status.actions).filter(action => action.number)
    readonly property bool maySuggest: game.status.hasComputer && !game.inScratch && Array.from(game.status.actions).length > 0 && Array.from(game.status.seatsAtScreen).includes(game.status.actingSeat)

    signal finderWanted
    // `taker` is given the place, and whether its bottom is meant.
    signal placeWanted(string question, var taker)

    function act(action: var): void {
        if (action.number)
            numberDialog.show();
        else
            game.act(action, []);
    }

    function suggest(): void {
        if (maySuggest)
            game.suggestion.ask(game.status.actingSeat);
    }

    function toggleCover(): void {
        game.sit(game.status.covered ? game.status.actingSeat || (Array.from(game.status.awaited).find(seat => Array.from(game.status.ownSeats).includes(seat)) ?? "") : "");
    }

    function actionChoices(actions: var): var {
        return Array.from(actions).map(action => ({
                    label: action.label,
                    run: () => act(action)
                }));
    }

    function routeChoices(id: string): var {
        return game.planner.reaches(id) ? [{
                label: qsTr("Go to %1").arg(game.site(id).name),
                run: () => game.go(id)
            }] : [];
    }

    function showMenu(lines: var, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        putAway();
        if (lines.length > 0)
            menu.built().offer(lines, at.x, at.y);
    }

    // One choice is taken at once; several open a menu.
    function choose(lines: var, item: Item, x: real, y: real): void {
        if (lines.length === 1)
            lines[0].run();
        else
            showMenu(lines, item, x, y);
    }

    function clickPiece(piece: var, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        const subject = {
            piece: piece.key
        };
        // A card that usually has several uses is not spent by one click just because it now has only one.
        if (piece.fresh)
            takeSpot(qsTr("Click where %1 goes.").arg(piece.name), spot => add(piece.fresh, spot));
        else if (commands.active && !piece.inStore)
            select([piece.key], spreadPlace === piece.at && selected.length < game.place(piece.at).pieces.length);
        else if (piece.actions.length === 0 && !strict)
            pick(piece);
        else if (piece.actions.length === 0)
            explain(subject);
        else if (piece.actions.length === 1 && !isHand(piece.at))
            act(piece.actions[0]);
        else
            inquire(subject, inquiry => choose(actionChoices(piece.actions).concat(choices.refusals(inquiry)), table, at.x, at.y));
    }

    // One in a list is found on the map, and one on the map is selected.
    function pick(piece: var): void {
        if (piece.inStore || !game.site(piece.at).board)
            return takeSpot(qsTr("Click where %1 goes.").arg(piece.name), spot => handMoves.move([piece], {
                        to: spot
                    }, game.site(spot).name));
        select([piece.key], spreadPlace === piece.at);
        if (spreadPlace !== piece.at)
            pointedAt([piece.at], true);
    }

    // `marker` is one of the module's.
    function add(marker: var, spot: string): void {
        if (commands.active)
            commands.drag([{
                        fresh: marker
                    }], game.site(spot), null);
        else
            choices.adding(marker, game.site(spot)).run();
    }

    function arrivalChoices(id: string): var {
        return game.planner.reaches(id) ? routeChoices(id) : actionChoices(game.site(id).actions);
    }

    function clickPlace(id: string, item: Item, x: real, y: real, modifiers: int): void {
        const place = game.place(id);
        const open = place.stacks.filter(stack => stack.actionable);
        objections = [];
        if (orders.click(id, item, x, y))
            return;
        // A finger cannot hover, so its first tap shows the route.
        if (byTouch && game.planner.reaches(id) && lastTapped !== id) {
            lastTapped = id;
            return hoverOver(id, null);
        }
        lastTapped = "";
        if ((modifiers & Qt.ShiftModifier) && game.planner.active && id !== "")
            return game.planner.addWaypoint(id);
        if (isDestination(id))
            return choose(Array.from(place.pieces).reduce((all, piece) => [...all, ...actionChoices(piece.actions)], arrivalChoices(id)), item, x, y);
        if (open.length === 1 && open[0].pieces.length === 1)
            return clickPiece(open[0].pieces[0], item, x, y);
        // Where moves are free, a lone piece needs no spreading, and a click selects it.
        const lone = !strict && place.pieces.length === 1;
        select(lone ? [place.pieces[0].key] : [], false);
        spread((spreadPlace === id && spreadPinned) || place.pieces.length === 0 || lone ? "" : id);
        if (place.kind !== "" && place.board && !place.focused && open.length === 0 && !game.module.partial)
            objectionsToPlace(id, list => raise(list, false));
    }

    // `piece` may be null, and `id` empty.
    function showContextMenu(piece: var, id: string, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        const gather = (subject, own, then) => inquire(subject, inquiry => then(own.concat(choices.fromInquiry(inquiry))));
        const finish = lines => showMenu(lines, table, at.x, at.y);
        const addPlace = lines => id === "" ? finish(lines) : game.site(id).kind === "" ? finish(lines.concat(placeChoices(id, at))) : gather({
                place: id
            }, lines.concat(placeChoices(id, at)), finish);
        const submenu = lines => markerMenu.built().offer(lines, at.x, at.y);
        if (piece?.fresh)
            clickPiece(piece, item, x, y);
        else if (commands.active && (piece || game.site(id).kind === "deck"))
            showCommands(piece, id, at);
        else if (piece && selected.length > 1 && selected.includes(piece.key))
            finish(edits.choicesFor(selection(), submenu));
        else if (piece)
            gather({
                    piece: piece.key
                }, actionChoices(piece.actions).concat(edits.choicesFor([piece], submenu), moveChoice(piece)), addPlace);
        else
            addPlace([]);
    }

    function showCommands(piece: var, deck: string, at: point): void {
        if (!piece)
            return commands.showMenuFor([{
                        place: deck
                    }], choices.forPile(game.place(deck)), table, at.x, at.y);
        // One that is picked out of a spread stack is meant alone.
        const together = selected.includes(piece.key) && !inSpread;
        const pieces = [piece, ...(together ? selection().filter(other => other.key !== piece.key) : [])];
        const move = {
            label: qsTr("Move, setting nothing off…"),
            byHand: true,
            run: () => takeSpot(qsTr("Click where %1 goes.").arg(piece.name), spot => handMoves.move(pieces, {
                        to: spot
                    }, game.site(spot).name))
        };
        commands.showMenuFor(commands.thingsFor(pieces), [move, ...edits.usual(pieces), ...edits.further(pieces)], table, at.x, at.y);
    }

    function moveChoice(piece: var): var {
        return {
            label: (strict ? qsTr("By hand: Move %1 to…") : qsTr("Move %1 to…")).arg(piece.name),
            byHand: strict,
            run: () => placeWanted(qsTr("Move %1 to…").arg(piece.name), (id, bottom) => handMoves.move([piece], {
                        to: id,
                        end: bottom ? "bottom" : null
                    }, game.site(id).name))
        };
    }

    function placeChoices(id: string, at: point): var {
        const place = game.place(id);
        const lines = place.actions.length > 0 ? actionChoices(place.actions) : routeChoices(id);
        if (game.planner.reaches(id))
            lines.push({
                    label: qsTr("Go by way of %1").arg(place.name),
                    run: () => game.planner.addWaypoint(id)
                });
        if (place.pieces.length > 0 && place.kind !== "" && !(spreadPlace === id && spreadPinned))
            lines.push({
                    label: qsTr("Spread out %1").arg(place.name),
                    run: () => spread(id)
                });
        if (place.board === "" || ["deck", "cup"].includes(place.kind))
            lines.push(...choices.forPile(place));
        else if (game.module.markers.length > 0 && !game.module.hasMenus)
            lines.push({
                    label: place.kind === "" ? qsTr("Add a marker here…") : qsTr("Add a marker at %1…").arg(place.name),
                    run: () => markerMenu.built().offer(choices.markersFor(place, lines => menu.built().offer(lines, at.x, at.y)), at.x, at.y)
                });
        if (place.board !== "")
            lines.push({
                    label: qsTr("Point here"),
                    run: () => pointAt(id)
                }, {
                    label: qsTr("Measure from here"),
                    run: () => measureFrom(id)
                });
        return lines;
    }

    function carry(pieces: var, fromMap: string, item: Item, x: real, y: real): void {
        carriedTo = mapFromItem(item, x, y);
        if (dragging)
            return;
        putAway();
        carriedFrom = fromMap;
        carriedZoom = 0;
        carriedOffset = Qt.point(0, 0);
        carried = pieces;
    }

    function drop(): void {
        const pieces = carried;
        const destination = dropZone?.destination ?? {};
        const name = dropZone?.destinationName ?? "";
        const meansAction = leadsTheAction && isDestination(destination.to ?? "");
        carried = [];
        if (meansAction)
            choose(arrivalChoices(destination.to), table, carriedTo.x, carriedTo.y);
        else if (pieces.length === 0 || !destination.to || destination.to === (carriedFrom || pieces[0].at))
            return;
        else if (pieces[0].fresh)
            add(pieces[0].fresh, destination.to);
        else if (strict && game.module.hasOrders && carriedFrom !== "")
            orders.drag(carriedFrom, destination.to, carriedTo, () => handMoves.move(pieces, destination, name));
        else if (commands.active)
            commands.drag(pieces, game.site(destination.to), reason => handMoves.offer(pieces, destination.to, reason));
        else if (game.site(destination.to).board && game.site(destination.to).kind !== "pool" && pieces.some(piece => piece.at !== pieces[0].at))
            handMoves.moveInFormation(pieces, carriedFrom, destination.to);
        else
            handMoves.move(pieces, destination, name);
    }

    Connections {
        target: table.game

        function onViewChanged(): void {
            numberDialog.close();
            menu.close();
            markerMenu.close();
            table.lastTapped = "";
        }
    }

    Shortcut {
        sequence: "Escape"
        enabled: table.escapeIsWanted
        onActivated: {
            if (!table.dragging && table.spreadPlace === "" && table.objections.length === 0) {
                table.game.planner.removeLastWaypoint();
                table.selected = [];
            }
            table.tool = null;
            orders.step = null;
            if (!table.dragging)
                table.spread("");
            table.carried = [];
            table.objections = [];
        }
    }

    Commands {
        id: commands

        table: table
    }
    OrderPad {
        id: orders

        table: table
        onChoiceWanted: (lines, item, x, y) => table.choose(lines, item, x, y)
    }
    TableChoices {
        id: choices

        table: table
    }
    PieceEdits {
        id: edits

        table: table
    }
    HandMoves {
        id: handMoves

        table: table
        edits: edits
    }
    LazyPopup {
        id: numberDialog

        content: NumberDialog {
            parent: table
            actions: table.numberActions
            prompt: table.game.status.prompt
            onConfirmed: (action, number) => table.game.act(action, [number])
        }
    }
    LazyPopup {
        id: menu

        content: ActionMenu {
            parent: table
        }
    }
    LazyPopup {
        id: markerMenu

        content: ActionMenu {
            parent: table
        }
    }
}
