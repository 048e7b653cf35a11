import QtQuick

// The pointer on the bare map: it pans, zooms, clicks on places and drops pieces on them. With Shift or Ctrl a drag
// selects.
MouseArea {
    id: mouse

    required property MapCamera map
    readonly property Interaction table: map.table
    property point grip
    property point pressedAt
    property bool panned: false
    property bool banding: false
    // On the screen. Empty unless a selection is being drawn.
    readonly property rect band: pressed && panned && banding ? Qt.rect(Math.min(pressedAt.x, mouseX), Math.min(pressedAt.y, mouseY), Math.abs(mouseX - pressedAt.x), Math.abs(mouseY - pressedAt.y)) : Qt.rect(0, 0, 0, 0)

    function placeUnder(x: real, y: real): string {
        return map.scene.active ? "" : map.placeNear(x, y, 0.6, 20);
    }

    function hover(x: real, y: real): void {
        table.hoveredSpot = map.spotNear(x, y);
        table.hoverOver(table.tool ? "" : placeUnder(x, y), mouse);
        map.wake(x, y);
    }

    acceptedButtons: Qt.AllButtons
    hoverEnabled: true
    cursorShape: pressed && panned && !banding ? Qt.ClosedHandCursor : table.tool ? Qt.CrossCursor : table.isDestination(table.hoveredPlace) ? Qt.PointingHandCursor : Qt.ArrowCursor

    onPressed: event => {
        table.byTouch = event.source !== Qt.MouseEventNotSynthesized;
        map.game.motion.hurry();
        grip = Qt.point(event.x - map.origin.x, event.y - map.origin.y);
        pressedAt = Qt.point(event.x, event.y);
        panned = false;
        banding = (event.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)) !== 0;
    }
    onPositionChanged: event => {
        if (!pressed)
            return hover(event.x, event.y);
        panned = panned || Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 6;
        if (panned)
            table.leave(mouse);
        if (panned && !banding)
            map.panTo(event.x - grip.x, event.y - grip.y);
    }
    onReleased: event => {
        if (!panned || !banding)
            return;
        const from = map.pointOf(pressedAt.x, pressedAt.y);
        const to = map.pointOf(event.x, event.y);
        table.select(map.piecesWithin(Qt.rect(from.x, from.y, to.x - from.x, to.y - from.y)), (event.modifiers & Qt.ControlModifier) !== 0);
    }
    onEntered: {
        if (!pressed)
            hover(mouseX, mouseY);
    }
    onExited: table.leave(mouse)
    onPressAndHold: event => {
        event.accepted = !panned && table.byTouch;
        if (event.accepted)
            table.showContextMenu(null, map.spotNear(event.x, event.y), mouse, event.x, event.y);
    }
    onClicked: event => {
        if (panned)
            return;
        if (event.button === Qt.RightButton)
            table.showContextMenu(null, map.spotNear(event.x, event.y), mouse, event.x, event.y);
        else if (table.tool)
            table.tool.click(map.spotNear(event.x, event.y), map.pointOf(event.x, event.y));
        else
            table.clickPlace(placeUnder(event.x, event.y), mouse, event.x, event.y, event.modifiers);
    }
    onWheel: event => {
        // A wheel turns by whole notches. Two fingers on a touchpad slide the map, and zoom it with Ctrl.
        const slides = event.angleDelta.x !== 0 || (event.angleDelta.y % 120 !== 0 && event.pixelDelta.y !== 0);
        if (slides && !(event.modifiers & Qt.ControlModifier))
            map.panBy(event.pixelDelta.x || event.angleDelta.x / 2, event.pixelDelta.y || event.angleDelta.y / 2);
        else
            map.zoomAt(Math.pow(1.2, event.angleDelta.y / 120), event.x, event.y);
    }

    DropZone {
        // The rules find the place, or else the piece lies just where it is let go.
        function aimExactly(x: real, y: real): void {
            const point = mouse.map.pointOf(x + mouse.table.carriedOffset.x, y + mouse.table.carriedOffset.y);
            const deck = mouse.map.scene.hit((x - mouse.map.origin.x) / mouse.map.zoom, (y - mouse.map.origin.y) / mouse.map.zoom, 0)?.deck;
            destinationName = deck ? mouse.map.game.site(deck).name : "";
            destination = {
                to: deck || `${mouse.map.boardId}@${point.x},${point.y}`
            };
        }

        function aim(x: real, y: real): void {
            if (mouse.map.scene.active)
                return aimExactly(x, y);
            if (mouse.map.boardId !== mouse.map.game.boardId)
                return;
            const id = mouse.map.placeNear(x, y, 0.9, 20);
            const point = mouse.map.pointOf(x, y);
            const spot = id || mouse.map.game.stacks.spotAt(point.x, point.y, mouse.table.carried.map(piece => piece.key));
            destinationName = spot && !id ? qsTr("this spot") : mouse.map.game.site(id).name;
            destination = {
                to: spot
            };
            mouse.table.hoverOver(mouse.table.leadsTheAction ? id : "", null);
        }

        anchors.fill: parent
        onEntered: drag => aim(drag.x, drag.y)
        onPositionChanged: drag => aim(drag.x, drag.y)
    }
}
