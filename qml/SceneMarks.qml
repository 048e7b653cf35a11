pragma ComponentBehavior: Bound
import QtQuick

// On a board that is drawn to scale: a frame round each piece of the selection.
Repeater {
    id: marks

    required property MapCamera map
    readonly property int most: 400

    model: map.scene.edition >= 0 ? Array.from(map.scene.boxesOf(map.table.selected)).slice(0, most) : []

    Rectangle {
        required property rect modelData

        objectName: "selected piece"
        x: Math.round(modelData.x * marks.map.zoom) - 2
        y: Math.round(modelData.y * marks.map.zoom) - 2
        width: Math.round(modelData.width * marks.map.zoom) + 4
        height: Math.round(modelData.height * marks.map.zoom) + 4
        color: Theme.clear
        border.color: Theme.selection
        border.width: 2
    }
}
