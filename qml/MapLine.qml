import QtQuick

// A straight line between two points of the board.
Item {
    id: line

    required property MapCamera map
    required property point from
    required property point to
    property alias color: stroke.color
    property real thickness: 3
    // On the screen, before the far end.
    property real stopsShort: 0

    x: from.x * map.zoom
    y: from.y * map.zoom
    rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI

    Rectangle {
        id: stroke

        x: -height / 2
        y: -height / 2
        width: Math.max(0, Math.hypot(line.to.x - line.from.x, line.to.y - line.from.y) * line.map.zoom - line.stopsShort) + height
        height: line.thickness
        radius: height / 2
        antialiasing: true
    }
}
