import QtQuick
import Sandtable

// Which part of the board is in view, and how large.
Rectangle {
    id: map

    required property Interaction table
    readonly property GameClient game: table.game
    required property string boardId
    readonly property var board: Array.from(game.module.boards).find(one => one.id === boardId) ?? {}
    readonly property real boardWidth: board.width ?? 1
    readonly property real boardHeight: board.height ?? 1
    readonly property Scene scene: Scene {
        game: map.game
        board: map.boardId
        hiddenLevels: map.table.commands.hiddenLevels[map.boardId] ?? []
    }
    readonly property real fittingZoom: Math.max(0.01, Math.min(width / boardWidth, height / boardHeight))
    readonly property real pieceZoom: game.studio.pieceZoom(boardId, zoom, false)
    readonly property real markerZoom: game.studio.pieceZoom(boardId, zoom, true)
    // Of the board, in this item.
    property point origin
    property real zoom: 1
    // Until the player moves the map, it keeps fitting the window.
    property bool fitted: true
    property string lastShown

    function fit(): void {
        zoom = fittingZoom;
        panTo(0, 0);
        fitted = true;
    }

    function panTo(x: real, y: real): void {
        const held = (wanted, view, size) => size <= view ? (view - size) / 2 : Math.max(view - size, Math.min(0, wanted));
        origin = Qt.point(Math.round(held(x, width, boardWidth * zoom)), Math.round(held(y, height, boardHeight * zoom)));
    }

    function panBy(x: real, y: real): void {
        panTo(origin.x + x, origin.y + y);
    }

    function zoomAt(factor: real, x: real, y: real): void {
        const before = zoom;
        zoom = Math.max(fittingZoom, Math.min(Math.max(2.5, fittingZoom), zoom * factor));
        fitted = zoom === fittingZoom;
        panTo(x - (x - origin.x) * zoom / before, y - (y - origin.y) * zoom / before);
    }

    function zoomBy(factor: real): void {
        zoomAt(factor, width / 2, height / 2);
    }

    function centreOn(x: real, y: real): void {
        panTo(width / 2 - x * zoom, height / 2 - y * zoom);
    }

    function bringIntoView(id: string): void {
        const site = game.site(id);
        if (!site.board)
            return;
        if (site.board !== game.boardId)
            game.boardId = site.board;
        const margin = Math.min(130 * zoom, height / 3);
        const x = origin.x + site.x * zoom;
        const y = origin.y + site.y * zoom;
        if (x < margin || y < margin || x > width - margin || y > height - margin)
            centreOn(site.x, site.y);
    }

    // Near enough for neighbouring stacks not to overlap.
    function closeIn(id: string): void {
        const site = game.site(id);
        if (site.board !== game.boardId)
            return;
        zoomBy(Math.max(1, 1.1 / zoom));
        centreOn(site.x, site.y);
    }

    function keepInBounds(): void {
        if (fitted || zoom < fittingZoom)
            fit();
        else
            panTo(origin.x, origin.y);
    }

    // The nearest place, if the point is within `reach` times its size of it, or within `slack` pixels.
    function placeNear(x: real, y: real, reach: real, slack: real): string {
        const site = game.site(game.placeAt(boardId, (x - origin.x) / zoom, (y - origin.y) / zoom));
        const within = (offset, size) => Math.abs(offset) <= Math.max(reach * size * zoom, slack);
        const near = within(x - origin.x - site.x * zoom, site.width) && within(y - origin.y - site.y * zoom, site.height);
        return near || site.hasOutline ? site.key : "";
    }

    function pointOf(x: real, y: real): point {
        const held = (wanted, size) => Math.round(Math.max(0, Math.min(size, wanted)));
        return Qt.point(held((x - origin.x) / zoom, boardWidth), held((y - origin.y) / zoom, boardHeight));
    }

    // The place there, or else the point itself.
    function spotNear(x: real, y: real): string {
        const point = pointOf(x, y);
        return placeNear(x, y, 0.6, 20) || `${boardId}@${point.x},${point.y}`;
    }

    function wake(x: real, y: real): void {
        const point = pointOf(x, y);
        game.stacks.wake(point.x, point.y);
    }

    function onScreen(box: rect): rect {
        return Qt.rect(origin.x + box.x * zoom, origin.y + box.y * zoom, box.width * zoom, box.height * zoom);
    }

    function piecesWithin(area: rect): var {
        return scene.active ? scene.piecesWithin(area) : game.stacks.piecesWithin(area);
    }

    // The room that a place and its counters take on the screen. Empty if it is not on this board.
    function boxOf(id: string): rect {
        const site = game.site(id);
        const half = 36 * pieceZoom;
        if (scene.active)
            return site.board === boardId ? onScreen(scene.boxAt(id)) : Qt.rect(0, 0, 0, 0);
        return site.board !== boardId ? Qt.rect(0, 0, 0, 0) : Qt.rect(origin.x + site.x * zoom - half, origin.y + site.y * zoom - half, 2 * half, 2 * half);
    }

    objectName: "map"
    color: Theme.desk
    clip: true
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The map")
    onBoardIdChanged: fitted = true
    onWidthChanged: keepInBounds()
    onHeightChanged: keepInBounds()
    onBoardWidthChanged: keepInBounds()
    onBoardHeightChanged: keepInBounds()
    onFittingZoomChanged: keepInBounds()

    Connections {
        target: map.game

        function onBoardChanged(): void {
            // A module that an author has just saved stays in the same view.
            const shown = `${map.boardId} ${map.boardWidth} ${map.boardHeight}`;
            if (shown !== map.lastShown || map.game.file !== "")
                map.fit();
            map.lastShown = shown;
        }
    }
}
