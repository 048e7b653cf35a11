import QtQuick

// A ring round a place of the board, wide enough to be seen round its counters.
Rectangle {
    required property MapCamera map
    required property var site
    property bool occupied: false
    readonly property real least: occupied ? 88 * map.pieceZoom : 0
    // Hexes and areas touch each other, so theirs keep well inside.
    readonly property real share: site.hasOutline ? 0.5 : 0.92

    x: Math.round(site.x * map.zoom - width / 2)
    y: Math.round(site.y * map.zoom - height / 2)
    width: Math.round(Math.max(share * site.width * map.zoom, least))
    height: Math.round(Math.max(share * site.height * map.zoom, least))
    radius: height / 2
    color: Theme.clear
    border.width: map.zoom < 0.6 ? 2 : 3
}
