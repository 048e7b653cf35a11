import QtQuick

// The pointer on the bare map: it pans, zooms, clicks on places and drops pieces on them.
MouseArea {
    id: mouse

    required property MapCamera map
    readonly property Interaction table: map.table
    property point grip
    property point pressedAt
    property bool panned: false

    function placeUnder(x: real, y: real): string {
        return map.placeNear(x, y, 0.6, 20);
    }

    acceptedButtons: Qt.AllButtons
    hoverEnabled: true
    cursorShape: pressed && panned ? Qt.ClosedHandCursor : table.isDestination(table.hoveredPlace) ? Qt.PointingHandCursor : Qt.ArrowCursor

    onPressed: event => {
        table.byTouch = event.source !== Qt.MouseEventNotSynthesized;
        map.game.motion.hurry();
        grip = Qt.point(event.x - map.origin.x, event.y - map.origin.y);
        pressedAt = Qt.point(event.x, event.y);
        panned = false;
    }
    onPositionChanged: event => {
        if (!pressed)
            return table.hoverOver(placeUnder(event.x, event.y), mouse);
        panned = panned || Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 6;
        if (panned) {
            table.leave(mouse);
            map.panTo(event.x - grip.x, event.y - grip.y);
        }
    }
    onEntered: {
        if (!pressed)
            table.hoverOver(placeUnder(mouseX, mouseY), mouse);
    }
    onExited: table.leave(mouse)
    onPressAndHold: event => {
        event.accepted = !panned && table.byTouch;
        if (event.accepted)
            table.showContextMenu(null, placeUnder(event.x, event.y), mouse, event.x, event.y);
    }
    onClicked: event => {
        if (panned)
            return;
        if (event.button === Qt.RightButton)
            table.showContextMenu(null, placeUnder(event.x, event.y), mouse, event.x, event.y);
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
        function aim(x: real, y: real): void {
            const id = mouse.map.placeNear(x, y, 0.9, 20);
            const spot = {
                board: mouse.map.game.boardId,
                x: Math.round((x - mouse.map.origin.x) / mouse.map.zoom),
                y: Math.round((y - mouse.map.origin.y) / mouse.map.zoom)
            };
            const loose = !id && mouse.map.game.freeSurface;
            destinationName = loose ? qsTr("this spot") : mouse.map.game.site(id).name;
            destination = loose ? spot : {
                to: id
            };
            mouse.table.hoverOver(mouse.table.leadsTheAction ? id : "", null);
        }

        anchors.fill: parent
        onEntered: drag => aim(drag.x, drag.y)
        onPositionChanged: drag => aim(drag.x, drag.y)
    }
}
