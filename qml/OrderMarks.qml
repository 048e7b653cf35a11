pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The orders on the map, and rings round what can be clicked next.
Item {
    id: marks

    required property MapCamera map
    readonly property GameClient game: map.game
    readonly property OrderPad pad: map.table.orders
    readonly property var drawn: pad.shown.filter(order => order.stroke !== "none" && game.site(order.places[0]).board === map.boardId)
    readonly property var lit: {
        const ordered = pad.given.filter(order => order.fate === "given").map(order => order.places[0]);
        const crowded = pad.showsResults && pad.firstChoices.length > 8;
        const choices = pad.step?.choices ?? pad.firstChoices.filter(choice => !crowded && !Array.from(choice.places).some(place => ordered.includes(place)));
        return [...new Set([...(pad.step?.places ?? []), ...choices.filter(choice => choice.places.length > 0).map(choice => choice.places[0])])];
    }

    Repeater {
        model: marks.lit.length

        Rectangle {
            required property int index
            readonly property var site: marks.game.site(marks.lit[index] ?? "")
            readonly property bool chosen: marks.pad.step?.places.includes(site.key) ?? false

            objectName: (chosen ? "chosen " : "place ") + site.key
            x: Math.round(site.x * marks.map.zoom - width / 2)
            y: Math.round(site.y * marks.map.zoom - height / 2)
            width: Math.round((marks.game.status && site.occupied ? 58 : 32) * marks.map.pieceZoom)
            height: width
            radius: width / 2
            color: chosen ? Theme.chosen : Theme.legalWash
            border.color: Theme.legalEdge
            border.width: marks.pad.step ? 2 : 1
        }
    }
    Repeater {
        model: marks.drawn.length

        OrderArrow {
            required property int index

            map: marks.map
            order: marks.drawn[index] ?? marks.drawn[0] ?? {
                places: []
            }
        }
    }
}
