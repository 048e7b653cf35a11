pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What must be read over the counters: the overlay's labels, dangers on the way, and waypoints.
Item {
    id: flags

    required property MapCamera map
    readonly property GameClient game: map.game

    function beside(site: var, across: real, down: real): point {
        return Qt.point(site.x * map.zoom + across * map.pieceZoom, site.y * map.zoom + down * map.pieceZoom);
    }

    Repeater {
        model: flags.game.advice.marks

        Lazy {
            id: mark

            required property var entry

            active: entry.board === flags.game.boardId && entry.label !== ""

            content: MapFlag {
                objectName: "mark " + mark.entry.place
                at: flags.beside(mark.entry, 0, -40 - 17 * mark.entry.order / flags.map.pieceZoom)
                text: mark.entry.label
                color: mark.entry.tone === "neutral" && mark.entry.seat ? flags.game.seatColour(mark.entry.seat) : Theme.tone(mark.entry.tone)
            }
        }
    }
    Repeater {
        model: flags.game.planner.destinations

        Lazy {
            id: destination

            required property var entry

            active: entry.board === flags.game.boardId && (entry.risky || entry.fight)

            content: MapFlag {
                at: flags.beside(destination.entry, 24, -24)
                scale: 0.85
                text: destination.entry.fight ? "×" : "!"
                color: destination.entry.fight ? Theme.danger : Theme.caution
            }
        }
    }
    Repeater {
        model: flags.game.planner.waypoints

        MapFlag {
            required property var modelData
            required property int index

            at: flags.beside(flags.game.site(modelData.place), -22, -22)
            text: index + 1
            color: Theme.route
        }
    }
}
