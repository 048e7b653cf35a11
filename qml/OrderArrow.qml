pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// One order on the map, in its seat's colour. One that failed is crossed, and has no head.
Item {
    id: arrow

    required property MapCamera map
    required property var order
    readonly property GameClient game: map.game
    readonly property var points: Array.from(order.places).map(id => game.site(id)).map(site => Qt.point(site.x * map.zoom, site.y * map.zoom))
    readonly property bool isMove: order.stroke === "move"
    readonly property bool isLine: points.length > 1 && order.stroke !== "stay"
    readonly property bool failed: order.fate === "failed"
    readonly property color ink: order.seat ? game.seatColour(order.seat) : Theme.neutral
    readonly property real thickness: Math.max(isMove ? 3.5 : 2.5, (isMove ? 6 : 4) * map.pieceZoom)
    readonly property real unitRadius: 27 * map.pieceZoom
    readonly property point from: points[0] ?? Qt.point(0, 0)
    // Help for a move ends on that move's arrow.
    readonly property point to: !isMove && points.length > 2 ? Qt.point((points[1].x + points[2].x) / 2, (points[1].y + points[2].y) / 2) : points[points.length - 1] ?? from
    readonly property real length: isLine ? Math.max(4, Math.hypot(to.x - from.x, to.y - from.y) - (isMove || points.length === 2 ? unitRadius * 0.8 : 0)) : 0

    objectName: "arrow " + order.text
    x: from.x
    y: from.y
    z: isMove ? 1 : 0
    rotation: isLine ? Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI : 0

    component Bar: Item {
        id: bar

        required property real length
        required property real thickness
        required property color ink
        property bool centred: false

        Rectangle {
            x: -height / 2 - (bar.centred ? bar.length / 2 : 0)
            y: -height / 2
            width: bar.length + height
            height: bar.thickness
            radius: height / 2
            color: bar.ink
            antialiasing: true
        }
    }

    // A pale edge lets it show on any colour. That is the same shapes, drawn first and thicker.
    Repeater {
        model: 2

        Item {
            id: coat

            required property int index
            readonly property real thickness: arrow.thickness + (index === 0 ? 2.5 : 0)
            readonly property color ink: index === 0 ? Theme.halo : arrow.ink
            readonly property int dashes: arrow.isMove ? 1 : Math.max(2, Math.min(60, Math.round(arrow.length / arrow.thickness / (arrow.order.stroke === "aid" ? 4.5 : 2.4))))
            readonly property real share: arrow.isMove ? 1 : arrow.order.stroke === "aid" ? 0.45 : 0

            // Opposed arrows pass each other.
            y: arrow.isMove ? arrow.thickness * 0.7 : 0

            Repeater {
                model: arrow.isLine ? coat.dashes : 0

                Bar {
                    required property int index

                    x: index * arrow.length / coat.dashes
                    length: (arrow.failed && arrow.isMove ? 0.92 : coat.share) * arrow.length / coat.dashes
                    thickness: coat.thickness
                    ink: coat.ink
                }
            }
            Repeater {
                model: arrow.isMove && arrow.isLine && !arrow.failed ? [150, 210] : []

                Bar {
                    required property int modelData

                    x: arrow.length
                    rotation: modelData
                    length: 2.8 * arrow.thickness
                    thickness: coat.thickness
                    ink: coat.ink
                }
            }
            Rectangle {
                x: arrow.length - width / 2
                y: -width / 2
                width: (arrow.isLine ? 3.4 * arrow.thickness : 2.5 * arrow.unitRadius) + coat.thickness - arrow.thickness
                height: width
                radius: width / 2
                visible: !arrow.isMove
                color: Theme.clear
                border.color: coat.ink
                border.width: coat.thickness
            }
            Repeater {
                model: arrow.failed || arrow.order.stroke === "remove" ? [45, -45] : arrow.order.stroke === "make" ? [0, 90] : []

                Bar {
                    required property int modelData

                    x: arrow.length * (arrow.isMove ? 0.92 : 0.6)
                    rotation: modelData
                    centred: true
                    length: arrow.isLine ? 0.55 * arrow.unitRadius + 3 : arrow.order.stroke === "make" ? 1.2 * arrow.unitRadius : 3 * arrow.unitRadius
                    thickness: coat.thickness
                    ink: coat.index === 0 || arrow.order.stroke === "make" ? coat.ink : Theme.danger
                }
            }
        }
    }
}
