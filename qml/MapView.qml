pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The board, which pans by dragging and zooms at the pointer.
Rectangle {
    id: map

    required property Interaction table
    readonly property GameClient game: table.game
    readonly property real boardWidth: game.boardSize.width
    readonly property real boardHeight: game.boardSize.height
    readonly property real fittingZoom: Math.max(0.01, Math.min(width / boardWidth, height / boardHeight))
    readonly property point origin: Qt.point(board.x, board.y)
    property real zoom: 1
    // Until the player moves the map, it keeps fitting the window.
    property bool fitted: true

    function fit(): void {
        zoom = fittingZoom;
        panTo(0, 0);
        fitted = true;
    }

    function panTo(x: real, y: real): void {
        const held = (wanted, view, size) => size <= view ? (view - size) / 2 : Math.max(view - size, Math.min(0, wanted));
        board.x = Math.round(held(x, width, boardWidth * zoom));
        board.y = Math.round(held(y, height, boardHeight * zoom));
    }

    function zoomAt(factor: real, x: real, y: real): void {
        const before = zoom;
        zoom = Math.max(fittingZoom, Math.min(Math.max(2, fittingZoom), zoom * factor));
        fitted = zoom === fittingZoom;
        panTo(x - (x - board.x) * zoom / before, y - (y - board.y) * zoom / before);
    }

    function centreOn(id: string): void {
        const place = game.place(id);
        if (!place.board)
            return;
        if (place.board !== game.boardId)
            game.boardId = place.board;
        panTo(width / 2 - place.x * zoom, height / 2 - place.y * zoom);
    }

    function bringIntoView(id: string): void {
        const place = game.place(id);
        const margin = Math.min(130 * zoom, height / 3);
        const x = board.x + place.x * zoom;
        const y = board.y + place.y * zoom;
        if (place.board !== game.boardId || x < margin || y < margin || x > width - margin || y > height - margin)
            centreOn(id);
    }

    function keepInBounds(): void {
        if (fitted || zoom < fittingZoom)
            fit();
        else
            panTo(board.x, board.y);
    }

    // The nearest place, if the point is within `reach` times its size of it.
    function placeNear(x: real, y: real, reach: real): string {
        const place = game.place(game.placeAt((x - board.x) / zoom, (y - board.y) / zoom));
        const within = (offset, size) => Math.abs(offset) <= Math.max(reach * size * zoom, 20);
        const near = within(x - board.x - place.x * zoom, place.width) && within(y - board.y - place.y * zoom, place.height);
        return near || place.hasOutline ? place.key : "";
    }

    objectName: "map"
    color: Theme.desk
    clip: true
    onWidthChanged: keepInBounds()
    onHeightChanged: keepInBounds()
    onFittingZoomChanged: keepInBounds()

    Connections {
        target: map.game

        function onBoardChanged(): void {
            map.fit();
        }
        function onViewChanged(): void {
            map.bringIntoView(map.game.status.placeInFocus);
        }
    }

    MouseArea {
        id: mouse

        property point grip
        property point pressedAt
        property bool panned

        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        cursorShape: pressed && panned ? Qt.ClosedHandCursor : Qt.ArrowCursor

        onPressed: event => {
            grip = Qt.point(event.x - board.x, event.y - board.y);
            pressedAt = Qt.point(event.x, event.y);
            panned = false;
        }
        onPositionChanged: event => {
            panned = panned || Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 6;
            if (panned)
                map.panTo(event.x - grip.x, event.y - grip.y);
        }
        onClicked: event => {
            const id = map.placeNear(event.x, event.y, 0.6);
            if (panned)
                return;
            if (event.button === Qt.RightButton)
                map.table.showContextMenu(null, id, mouse, event.x, event.y);
            else
                map.table.clickPlace(id, mouse, event.x, event.y);
        }
        onWheel: event => map.zoomAt(Math.pow(1.2, event.angleDelta.y / 120), event.x, event.y)
    }

    DropZone {
        function aim(x: real, y: real): void {
            const id = map.placeNear(x, y, 0.9);
            const spot = {
                board: map.game.boardId,
                x: Math.round((x - board.x) / map.zoom),
                y: Math.round((y - board.y) / map.zoom)
            };
            const loose = !id && map.game.freeSurface;
            destinationName = loose ? qsTr("this spot") : map.game.place(id).name;
            destination = loose ? spot : {
                to: id
            };
        }

        anchors.fill: parent
        onEntered: drag => aim(drag.x, drag.y)
        onPositionChanged: drag => aim(drag.x, drag.y)
    }

    BoardItem {
        id: board

        objectName: "board"
        width: Math.round(map.boardWidth * map.zoom)
        height: Math.round(map.boardHeight * map.zoom)
        game: map.game

        Repeater {
            model: map.game.places

            PlaceView {
                table: map.table
                zoom: map.zoom
            }
        }
    }
}
