pragma ComponentBehavior: Bound
import QtQuick

// A frame round each place that holds some of the selection.
Repeater {
    id: marks

    required property MapCamera map
    readonly property int most: 400

    model: map.scene.active ? [] : map.game.status && [...new Set(map.table.selection().map(piece => piece.at))].slice(0, most).map(id => map.game.place(id)).filter(place => place.board === map.game.boardId).map(place => ({
                key: place.key,
                x: place.x,
                y: place.y,
                side: Math.max(...Array.from(place.pieces).map(piece => Math.max(piece.width, piece.height)))
            }))

    Rectangle {
        required property var modelData

        objectName: "selected " + modelData.key
        x: Math.round(modelData.x * marks.map.zoom - width / 2)
        y: Math.round(modelData.y * marks.map.zoom - height / 2)
        width: Math.round(modelData.side * marks.map.pieceZoom) + 10
        height: width
        radius: Theme.radius
        color: Theme.clear
        border.color: Theme.selection
        border.width: 3
    }
}
