import QtQuick
import Sandtable

// The pointer on a board that is drawn to scale. What lands on no piece goes through to the map.
MouseArea {
    id: mouse

    required property MapCamera map
    readonly property Interaction table: map.table
    // Each is null, or what Scene.hit has found.
    property var held: null
    property var pointedAt: null
    property point pressedAt
    property point grip
    property bool moved: false
    property bool liftable: false

    function onBoard(x: real, y: real): point {
        return Qt.point((x - map.origin.x) / map.zoom, (y - map.origin.y) / map.zoom);
    }

    function hitAt(x: real, y: real, modifiers: int): var {
        const at = onBoard(x, y);
        return table.tool ? null : map.scene.hit(at.x, at.y, modifiers);
    }

    // A stack is spread out beside itself, and a lone piece is shown larger.
    function pointAt(found: var): void {
        const piece = found?.selectable && found.piece ? found.piece : null;
        const isStack = piece !== null && found.keys.length > 1;
        if (found?.piece?.key === pointedAt?.piece?.key && table.hoveredPiece?.key === piece?.key)
            return;
        pointedAt = found;
        table.hoveredPiece = piece;
        table.hoverOver(isStack ? piece.at : "", mouse);
        table.describe(frame, isStack ? null : piece, false);
    }

    function isSelected(found: var): bool {
        return table.selected.includes(found.piece?.key);
    }

    // The piece that was taken hold of comes first.
    function takeUp(found: var): var {
        if (found.deck)
            return found.piece ? [found.piece] : [];
        if (!isSelected(found))
            table.select(found.keys, false);
        return [found.piece, ...table.selection().filter(piece => piece.key !== found.piece.key)];
    }

    function showMenu(x: real, y: real): void {
        const pieces = takeUp(held);
        if (held.deck)
            table.showContextMenu(null, held.deck, mouse, x, y);
        else
            table.showContextMenu(pieces[0], "", mouse, x, y);
    }

    objectName: "scene " + map.boardId
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    hoverEnabled: true
    preventStealing: true
    cursorShape: table.tool ? Qt.CrossCursor : pointedAt?.button ? Qt.PointingHandCursor : Qt.ArrowCursor

    onPressed: event => {
        table.byTouch = event.source !== Qt.MouseEventNotSynthesized;
        held = hitAt(event.x, event.y, event.modifiers);
        event.accepted = held !== null && (held.selectable || event.button === Qt.LeftButton || held.button === "menu");
        pressedAt = Qt.point(event.x, event.y);
        grip = Qt.point(event.x - map.origin.x, event.y - map.origin.y);
        moved = false;
        // By hand, anything can be moved.
        liftable = held?.piece !== undefined && held.selectable && (!table.commands.active || held.dragged === "" || (held.dragged === "selected" && isSelected(held)));
    }
    onPositionChanged: event => {
        if (!pressed) {
            table.hoveredSpot = map.spotNear(event.x, event.y);
            return pointAt(hitAt(event.x, event.y, event.modifiers));
        }
        if (!(pressedButtons & Qt.LeftButton) || (moved ? liftable && !table.dragging : Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) < 6))
            return;
        if (liftable && !moved) {
            table.carry(takeUp(held), held.piece.at, mouse, event.x, event.y);
            table.carriedZoom = map.zoom;
            table.carriedOffset = Qt.point(held.centre.x * map.zoom - grip.x, held.centre.y * map.zoom - grip.y);
        }
        moved = true;
        if (liftable)
            table.carry([], "", mouse, event.x, event.y);
        else
            map.panTo(event.x - grip.x, event.y - grip.y);
    }
    onReleased: table.drop()
    onCanceled: table.carried = []
    onExited: pointAt(null)
    onPressAndHold: event => {
        event.accepted = !moved && table.byTouch;
        if (event.accepted)
            showMenu(event.x, event.y);
    }
    onClicked: event => {
        const at = onBoard(event.x, event.y);
        if (moved)
            return;
        if (event.button === Qt.RightButton || held.button === "menu" || held.deck)
            showMenu(event.x, event.y);
        else if (held.button === "key" && table.commands.active)
            table.commands.click(held.piece, at.x - held.centre.x, at.y - held.centre.y);
        else if (held.selectable)
            table.select(held.keys, (event.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)) !== 0);
    }

    Item {
        id: frame

        readonly property rect box: mouse.map.onScreen(mouse.pointedAt?.box ?? Qt.rect(0, 0, 0, 0))

        x: box.x
        y: box.y
        width: box.width
        height: box.height
    }
}
