pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The route that is pointed at, or what is left of the one being followed.
Item {
    id: line

    required property MapCamera map
    readonly property GameClient game: map.game
    readonly property var route: game.planner.route
    readonly property var sites: Array.from(route.to ? [route.from, ...route.places] : game.journey.places).map(id => game.site(id))
    readonly property var risky: Array.from(route.risks ?? []).map(risk => risk.place)

    objectName: "route line"

    Repeater {
        model: 2 * Math.max(0, line.sites.length - 1)

        // Every leg's pale edge is laid first, and then every leg.
        MapLine {
            required property int index
            readonly property int legs: Math.max(1, line.sites.length - 1)
            readonly property bool isEdge: index < legs
            readonly property var start: line.sites[index % legs] ?? null
            readonly property var end: line.sites[index % legs + 1] ?? start

            map: line.map
            from: Qt.point(start?.x ?? 0, start?.y ?? 0)
            to: Qt.point(end?.x ?? 0, end?.y ?? 0)
            thickness: Math.max(5, 9 * line.map.zoom) + (isEdge ? 4 : 0)
            color: isEdge ? Theme.halo : line.risky.includes(end?.key) ? Theme.caution : Theme.route
        }
    }
}
