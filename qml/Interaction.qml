import QtQuick
import Sandtable

// Turns clicks and drags on pieces and places into actions and edits. It lies over the whole table, to carry a
// dragged piece from one panel to another.
Item {
    id: table

    required property GameClient game
    property string spreadPlace
    property var carried: []
    readonly property bool dragging: carried.length > 0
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

    function editChoice(label: string, request: var, from: string): var {
        return {
            label: game.status.manual ? label : qsTr("By hand: %1").arg(label),
            byHand: !game.status.manual,
            run: () => game.edit(request, from)
        };
    }

    function showMenu(choices: var, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        if (choices.length > 0)
            menu.offer(choices, at.x, at.y);
    }

    // One action is taken at once; several open a menu.
    function choose(actions: var, item: Item, x: real, y: real): void {
        if (actions.length === 1)
            act(actions[0]);
        else
            showMenu(actionChoices(actions), item, x, y);
    }

    function clickPlace(id: string, item: Item, x: real, y: real): void {
        const place = game.place(id);
        const open = place.stacks.filter(stack => stack.actionable);
        if (place.actions.length > 0)
            choose(Array.from(place.pieces).reduce((all, piece) => [...all, ...piece.actions], Array.from(place.actions)), item, x, y);
        else if (open.length === 1 && open[0].pieces.length === 1)
            choose(open[0].pieces[0].actions, item, x, y);
        else
            spreadPlace = spreadPlace === id || place.pieces.length === 0 ? "" : id;
    }

    function pieceChoices(piece: var): var {
        const edit = (label, request) => editChoice(label, Object.assign({
                    piece: piece.key
                }, request), piece.at);
        const choices = actionChoices(piece.actions);
        if (piece.canFlip)
            choices.push(edit(qsTr("Flip %1").arg(piece.name), {
                    edit: "flip"
                }));
        for (const flag of piece.flags)
            choices.push(edit((flag.set ? qsTr("Clear “%1”") : qsTr("Set “%1”")).arg(flag.name), {
                    edit: "set",
                    property: flag.id,
                    value: flag.set ? null : "yes"
                }));
        if (!piece.hidden)
            choices.push(edit(piece.pool ? qsTr("Return to “%1”").arg(piece.pool) : qsTr("Remove %1").arg(piece.name), {
                    edit: "remove"
                }));
        return choices;
    }

    function placeChoices(id: string, item: Item, x: real, y: real): var {
        if (id === "")
            return [];
        const place = game.place(id);
        const at = mapFromItem(item, x, y);
        const choices = actionChoices(place.actions);
        if (place.pieces.length > 0 && spreadPlace !== id)
            choices.push({
                    label: qsTr("Spread out %1").arg(place.name),
                    run: () => spreadPlace = id
                });
        if (place.board === "")
            choices.push(editChoice(qsTr("Shuffle"), {
                    edit: "shuffle",
                    place: id
                }, id));
        else if (game.module.markers.length > 0)
            choices.push({
                    label: qsTr("Add a marker at %1…").arg(place.name),
                    run: () => offerMarkers(id, at.x, at.y)
                });
        return choices;
    }

    function offerMarkers(id: string, x: real, y: real): void {
        markerMenu.offer(Array.from(game.module.markers).map(marker => editChoice(marker.label, {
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
        const from = dragging ? carried[0].at : "";
        const request = Object.assign({
                edit: "move",
                pieces: carried.map(piece => piece.key)
            }, dropZone?.destination);
        carried = [];
        if (request.pieces.length > 0 && (request.board || (request.to && request.to !== from)))
            game.edit(request, from);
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
        enabled: table.dragging || (table.spreadPlace !== "" && !menu.visible && !markerMenu.visible)
        onActivated: {
            if (!table.dragging)
                table.spreadPlace = "";
            table.carried = [];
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

                readonly property string pattern: table.game.status.manual ? qsTr("To %1") : qsTr("Override: to %1")

                anchors.centerIn: parent
                text: pattern.arg(table.dropZone?.destinationName ?? "")
                color: Theme.warning
            }
        }
    }
}
