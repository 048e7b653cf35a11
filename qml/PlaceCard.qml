pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What is known of the place under the pointer: at once if it is a destination, with the way there and its odds.
Placard {
    id: card

    required property MapCamera map
    readonly property Interaction table: map.table
    readonly property GameClient game: map.game
    readonly property var route: game.planner.route
    readonly property string id: route.to ?? (table.lingering || table.isDestination(table.hoveredPlace) ? table.hoveredPlace : "")
    readonly property var place: game.status && game.place(id)
    readonly property var forecasts: Array.from(route.forecasts ?? game.advice.forecasts).filter(forecast => route.to || (forecast.target === id && id !== ""))
    readonly property rect beside: map.boxOf(id)
    // It keeps to the side away from the route.
    readonly property bool onLeft: beside.right + width + Theme.gap > map.width || (route.to !== undefined && map.boxOf(route.from).x > beside.x && beside.left > width + Theme.gap)

    objectName: "place card"
    solid: false
    visible: id !== "" && id !== table.spreadPlace && !table.menuIsOpen && table.orders.step === null
    x: Math.round(onLeft ? beside.left - width - Theme.gap : beside.right + Theme.gap)
    y: Math.round(Math.max(0, Math.min(map.height - height, beside.top)))
    width: forecasts.length > 0 ? 320 : 230
    spacing: 2

    PlaceTitle {
        place: card.place
    }
    Paragraph {
        text: card.id === "" ? "" : card.game.advice.remarksOn(card.id)
        font.pixelSize: Theme.smallText
    }
    Paragraph {
        objectName: "route text"
        text: card.route.text ?? Array.from(card.place.actions).map(action => action.label).join("\n")
        font.bold: true
    }
    Paragraph {
        objectName: "risks"
        text: Array.from(card.route.risks ?? []).map(risk => qsTr("%1 The chance is %2 in %3.").arg(risk.text).arg(risk.chances).arg(risk.out_of)).join("\n")
        color: Theme.warning
        font.pixelSize: Theme.smallText
    }
    Repeater {
        model: card.forecasts

        ForecastView {
            required property var modelData

            width: card.innerWidth
            topPadding: Theme.gap / 2
            table: card.table
            forecast: modelData
            titled: true
        }
    }
}
