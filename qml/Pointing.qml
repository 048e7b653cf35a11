pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What follows from where the pointer rests: a route, a spread stack, or a piece's tip.
Overruling {
    id: pointing

    property string hoveredPlace
    property Item hoveredItem
    // The piece under the pointer, or null; and the place or point of the map that is.
    property var hoveredPiece: null
    property string hoveredSpot
    // The pointer has rested on it.
    property bool lingering: false
    property string spreadPlace
    // A spread that was asked for stays. One that came of hovering goes when the pointer leaves.
    property bool spreadPinned: false
    property bool inSpread: false
    property var carried: []
    readonly property bool dragging: carried.length > 0
    // Each is null, or has the `piece`, its `item`, the `box` of that, and `eager`.
    property var tipShown: null
    property var tipWanted: null
    property bool inTip: false
    // The piece of a tray that was last pointed at.
    property string pieceInQuestion
    // The table has changed under a pointer that has not moved since, so it is pointing at nothing on purpose.
    property bool hushed: false
    // Lines of the log after this entry are news to the player. 0 if none are.
    property int newsSince: 0
    // A lesson is being followed, so what comes later is kept back.
    property bool inLesson: false

    // Rings places on the map. With `travel`, the map moves to them too.
    signal pointedAt(var places, bool travel)

    function isDestination(id: string): bool {
        return game.planner.active ? game.planner.reaches(id) || game.site(id).actions.length > 0 : game.status && game.site(id).actions.length > 0;
    }

    // The pointer may enter the next item before it is said to leave the last.
    function leave(item: Item): void {
        if (item === hoveredItem)
            hoverOver("", null);
    }

    function hoverOver(id: string, item: Item): void {
        hoveredItem = item;
        game.planner.aimedAt = id;
        if (id === hoveredPlace)
            return;
        hoveredPlace = id;
        lingering = false;
        rest.running = false;
        rest.running = id !== "" && !dragging && !hushed;
    }

    function spread(id: string): void {
        spreadPlace = id;
        spreadPinned = id !== "";
    }

    // `piece` is null when the pointer leaves the item.
    function describe(item: Item, piece: var, eager: bool): void {
        if (!piece && tipWanted?.item !== item)
            return;
        tipWanted = piece && !dragging && !piece.hidden ? {
            piece: piece,
            item: item,
            box: item.mapToItem(pointing, 0, 0, item.width, item.height),
            eager: eager
        } : null;
        tipPause.interval = eager || tipShown ? 130 : 450;
        tipPause.restart();
    }

    function putAway(): void {
        tipWanted = tipShown = null;
        inTip = lingering = false;
        rest.stop();
    }

    onInTipChanged: tipPause.restart()
    onHushedChanged: {
        tipPause.restart();
        rest.running = !hushed && hoveredPlace !== "" && !dragging;
    }

    // On the parent, since on this layer it would keep the pointer from all beneath.
    HoverHandler {
        property point last

        parent: pointing.parent
        onPointChanged: {
            if (Math.hypot(point.scenePosition.x - last.x, point.scenePosition.y - last.y) < 4)
                return;
            last = point.scenePosition;
            pointing.hushed = false;
        }
    }

    Connections {
        target: pointing.game

        function onViewChanged(): void {
            pointing.putAway();
            pointing.hushed = true;
            pointing.spread("");
            pointing.game.planner.aimedAt = pointing.hoveredPlace;
        }
    }

    Timer {
        id: rest

        interval: 400
        onTriggered: {
            const place = pointing.game.place(pointing.hoveredPlace);
            // A spread would lie between the pointer and the next destination.
            const inTheWay = pointing.game.module.hasOrders || (pointing.isDestination(place.key) && !place.stacks.some(stack => stack.actionable));
            pointing.lingering = true;
            if (place.pieces.length > 0 && !inTheWay && !pointing.spreadPinned)
                pointing.spreadPlace = place.key;
        }
    }
    Timer {
        interval: 250
        running: pointing.spreadPlace !== "" && !pointing.spreadPinned && !pointing.inSpread && !pointing.dragging && pointing.hoveredPlace !== pointing.spreadPlace
        onTriggered: pointing.spreadPlace = ""
    }
    Timer {
        id: tipPause

        onTriggered: {
            if (!pointing.inTip && (!pointing.hushed || pointing.tipWanted?.item?.activeFocus))
                pointing.tipShown = pointing.tipWanted;
        }
    }
}
