pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Pieces on their way between places.
Repeater {
    id: flights

    required property MapCamera map

    model: map.game.motion.flights

    PieceItem {
        id: flight

        required property var modelData
        property real progress

        objectName: "flight"
        x: (modelData.from.x + (modelData.to.x - modelData.from.x) * progress) * flights.map.zoom - width / 2
        y: (modelData.from.y + (modelData.to.y - modelData.from.y) * progress) * flights.map.zoom - height / 2
        width: Math.round(modelData.width * flights.map.pieceZoom)
        height: Math.round(modelData.height * flights.map.pieceZoom)
        studio: flights.map.game.studio
        look: modelData.look

        NumberAnimation on progress {
            to: 1
            duration: flights.map.game.motion.duration
            easing.type: Easing.InOutSine
        }
    }
}
