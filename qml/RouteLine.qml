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
        Item {
            id: leg

            required property int index
            readonly property int legs: Math.max(1, line.sites.length - 1)
            readonly property bool isEdge: index < legs
            readonly property var from: line.sites[index % legs] ?? null
            readonly property var to: line.sites[index % legs + 1] ?? null
            readonly property point way: from && to ? Qt.point(to.x - from.x, to.y - from.y) : Qt.point(0, 0)

            x: (from?.x ?? 0) * line.map.zoom
            y: (from?.y ?? 0) * line.map.zoom
            rotation: Math.atan2(way.y, way.x) * 180 / Math.PI

            Rectangle {
                x: -height / 2
                y: -height / 2
                width: Math.hypot(leg.way.x, leg.way.y) * line.map.zoom + height
                height: Math.max(5, 9 * line.map.zoom) + (leg.isEdge ? 4 : 0)
                radius: height / 2
                antialiasing: true
                color: leg.isEdge ? Theme.halo : line.risky.includes(leg.to?.key) ? Theme.caution : Theme.route
            }
        }
    }
}
