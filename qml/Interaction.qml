import QtQuick
import Sandtable

// Turns clicks and drags on pieces and places into actions and edits. It lies over the whole table, to carry a
// dragged piece from one panel to another.
Overruling {
    id: table

    readonly property alias choices: choices
    property string spreadPlace
    property var carried: []
    readonly property bool dragging: carried.length > 0
    readonly property bool menuIsOpen: menu.visible || markerMenu.visible
    // The dragged piece is one that the decision is about, so its drop is an action. One picked out of a spread
    // stack goes by hand.
    readonly property bool leadsTheAction: enforced && carried.some(piece => piece.focused && piece.at !== spreadPlace)
    readonly property DropZone dropZone: ghost.Drag.target as DropZone
    readonly property var numberActions: Array.from(game.status.actions).filter(action => action.number)

    function act(action: var): void {
        if (action.number)
            numberDialog.open();
        else
            game.act(action, []);
    }

    function actionChoices(actions: var): var {
        return Array.from(actions).map(action => ({
                    label: action.label,
                    run: () => act(action)
                }));
    }

    function showMenu(lines: var, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        if (lines.length > 0)
            menu.offer(lines, at.x, at.y);
    }

    // One action is taken at once; several open a menu.
    function choose(actions: var, item: Item, x: real, y: real): void {
        if (actions.length === 1)
            act(actions[0]);
        else
            showMenu(actionChoices(actions), item, x, y);
    }

    function clickPiece(piece: var, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        const subject = {
            piece: piece.key
        };
        if (piece.actions.length === 0)
            explain(subject);
        else if (piece.actions.length === 1)
            act(piece.actions[0]);
        else
            inquire(subject, inquiry => showMenu(actionChoices(piece.actions).concat(choices.refusals(inquiry)), table, at.x, at.y));
    }

    function clickPlace(id: string, item: Item, x: real, y: real): void {
        const place = game.place(id);
        const open = place.stacks.filter(stack => stack.actionable);
        objections = [];
        if (place.actions.length > 0)
            return choose(Array.from(place.pieces).reduce((all, piece) => [...all, ...piece.actions], Array.from(place.actions)), item, x, y);
        if (open.length === 1 && open[0].pieces.length === 1)
            return clickPiece(open[0].pieces[0], item, x, y);
        spreadPlace = spreadPlace === id || place.pieces.length === 0 ? "" : id;
        if (place.board && !place.focused && open.length === 0)
            explain({
                    place: id
                });
    }

    // `piece` may be null, and `id` empty.
    function showContextMenu(piece: var, id: string, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        const gather = (subject, own, then) => inquire(subject, inquiry => then(own.concat(choices.fromInquiry(inquiry))));
        const finish = lines => showMenu(lines, table, at.x, at.y);
        const addPlace = lines => id === "" ? finish(lines) : gather({
                place: id
            }, lines.concat(placeChoices(id, at)), finish);
        if (piece)
            gather({
                    piece: piece.key
                }, actionChoices(piece.actions).concat(choices.forPiece(piece)), addPlace);
        else
            addPlace([]);
    }

    function placeChoices(id: string, at: point): var {
        const place = game.place(id);
        const lines = actionChoices(place.actions);
        if (place.pieces.length > 0 && spreadPlace !== id)
            lines.push({
                    label: qsTr("Spread out %1").arg(place.name),
                    run: () => spreadPlace = id
                });
        if (place.board === "")
            lines.push(...choices.forPile(place));
        else if (game.module.markers.length > 0)
            lines.push({
                    label: qsTr("Add a marker at %1…").arg(place.name),
                    run: () => offerMarkers(id, at.x, at.y)
                });
        return lines;
    }

    function offerMarkers(id: string, x: real, y: real): void {
        markerMenu.offer(Array.from(game.module.markers).map(marker => choices.editing(qsTr("Add %1 at %2").arg(marker.label).arg(game.place(id).name), {
                    edit: "add",
                    type: marker.type,
                    owner: marker.owner ?? null,
                    to: id
                }, id)), x, y);
    }

    function describe(item: Item, text: string): void {
        if (item && !dragging)
            tip.show(item.mapToItem(table, 0, 0, item.width, item.height), text);
        else
            tip.show(tip.subject, "");
    }

    function carry(pieces: var, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        ghost.x = at.x;
        ghost.y = at.y;
        if (!dragging)
            carried = pieces;
    }

    function drop(): void {
        const pieces = carried;
        const destination = dropZone?.destination ?? {};
        const name = dropZone?.destinationName ?? "";
        const meansAction = leadsTheAction;
        const from = pieces[0]?.at ?? "";
        const at = Qt.point(ghost.x, ghost.y);
        carried = [];
        if (pieces.length === 0 || !(destination.board || (destination.to && destination.to !== from)))
            return;
        const request = Object.assign({
                edit: "move",
                pieces: pieces.map(piece => piece.key)
            }, destination);
        const label = qsTr("Put %1 at %2 by hand").arg(pieces.map(piece => piece.name).join(", ")).arg(name);
        const byHand = others => edit(label, request, from, others);
        const concerned = objection => pieces.some(piece => objection.pieces.includes(piece.key));
        if (!enforced || !destination.to)
            byHand([]);
        else if (meansAction && game.place(destination.to).actions.length > 0)
            choose(game.place(destination.to).actions, table, at.x, at.y);
        else
            inquire({
                    place: destination.to
                }, inquiry => byHand(objectionsIn(inquiry).filter(concerned)));
    }

    Connections {
        target: table.game

        function onViewChanged(): void {
            table.describe(null, "");
            table.spreadPlace = table.game.status.placeToSpread;
            numberDialog.close();
        }
    }

    Shortcut {
        sequence: "Escape"
        enabled: table.dragging || ((table.spreadPlace !== "" || table.objections.length > 0) && !table.menuIsOpen)
        onActivated: {
            if (!table.dragging)
                table.spreadPlace = "";
            table.carried = [];
            table.objections = [];
        }
    }

    PieceTip {
        id: tip
    }
    NumberDialog {
        id: numberDialog

        actions: table.numberActions
        prompt: table.game.status.prompt
        onConfirmed: (action, number) => table.game.act(action, [number])
    }
    TableChoices {
        id: choices

        table: table
    }
    ActionMenu {
        id: menu
    }
    ActionMenu {
        id: markerMenu
    }

    Item {
        id: ghost

        readonly property var piece: table.carried[table.carried.length - 1] ?? {}

        visible: table.dragging
        Drag.active: table.dragging

        PieceItem {
            id: picture

            anchors.centerIn: parent
            width: ghost.piece.width ?? 0
            height: ghost.piece.height ?? 0
            opacity: 0.85
            game: table.game
            look: ghost.piece.look ?? {}
        }
        Rectangle {
            anchors.top: picture.bottom
            anchors.horizontalCenter: picture.horizontalCenter
            width: hint.width + Theme.gap
            height: hint.height + Theme.gap / 2
            visible: (table.dropZone?.destinationName ?? "") !== ""
            radius: Theme.radius
            color: Theme.warningWash
            border.color: Theme.warning

            PlainLabel {
                id: hint

                readonly property bool legal: table.leadsTheAction && table.game.place(table.dropZone?.destination.to ?? "").actions.length > 0
                readonly property string pattern: !table.enforced || legal ? qsTr("To %1") : qsTr("Override: to %1")

                anchors.centerIn: parent
                text: pattern.arg(table.dropZone?.destinationName ?? "")
                color: legal ? Theme.primary : Theme.warning
            }
        }
    }
}
