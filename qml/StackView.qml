import QtQuick
import Sandtable

// A stack on the map. A click is for its place, and a drag takes it whole; with Shift, only its top piece.
// A drag takes any selection that it is part of.
PieceHandle {
    id: view

    required property var entry
    required property MapCamera map
    readonly property real zoom: entry.marker ? map.markerZoom : map.pieceZoom

    // A piece can overhang a neighbour. The middle of a destination counts as that destination.
    function placeMeant(x: real, y: real): string {
        const at = mapToItem(map, x, y);
        const under = map.placeNear(at.x, at.y, 0.3, 0);
        return table.isDestination(under) ? under : piece.at;
    }

    function point(): void {
        if (pressed)
            return;
        const at = mapToItem(map, mouseX, mouseY);
        table.hoverOver(placeMeant(mouseX, mouseY), view);
        table.hoveredSpot = piece.at;
        map.wake(at.x, at.y);
    }

    function load(modifiers: int): var {
        if (!entry.inPlay || (modifiers & Qt.ShiftModifier))
            return [piece];
        if (Array.from(entry.keys).some(key => table.selected.includes(key)))
            return table.selection();
        const all = Array.from(entry.keys).map(key => table.game.piece(key));
        return entry.focused && table.strict ? all.filter(one => one.focused) : all;
    }

    objectName: "top " + piece.key
    x: Math.round(entry.site.x * map.zoom + entry.offset.x * map.markerZoom - width / 2)
    y: Math.round(entry.site.y * map.zoom + entry.offset.y * map.markerZoom - height / 2)
    z: entry.level
    width: Math.round(piece.width * zoom)
    height: Math.round(piece.height * zoom)
    table: map.table
    piece: entry.top
    legal: entry.actionable
    chosen: entry.focused
    hoverEnabled: table.tool === null
    selected: false // SelectionMarks frames it
    overhang: Math.round(3 * Math.min(3, entry.keys.length - 1) * zoom)
    Accessible.name: qsTr("%1 at %2").arg(piece.title).arg(table.game.site(piece.at).name)

    onPicked: (x, y, modifiers) => modifiers & Qt.ControlModifier ? table.select(entry.keys, true) : table.clickPlace(placeMeant(x, y), view, x, y, modifiers)
    onMenuRequested: (x, y) => table.showContextMenu(piece, piece.at, view, x, y)
    onLifted: (x, y, modifiers) => table.carry(table.dragging ? table.carried : load(modifiers), piece.at, view, x, y)
    onEntered: point()
    onPositionChanged: point()
    onExited: table.leave(view)

    PieceItem {
        anchors.fill: parent
        studio: view.table.game.studio
        look: view.entry.look
    }
}
