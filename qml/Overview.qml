pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The whole board in small, with a dot for each stack and a frame round what is in view.
Rectangle {
    id: overview

    required property MapCamera map
    readonly property real zoom: Math.min(0.18 * map.width / map.boardWidth, 0.25 * map.height / map.boardHeight)

    objectName: "overview"
    width: board.width + 4
    height: board.height + 4
    color: Theme.desk

    BoardItem {
        id: board

        anchors.centerIn: parent
        width: Math.round(overview.map.boardWidth * overview.zoom)
        height: Math.round(overview.map.boardHeight * overview.zoom)
        studio: overview.map.game.studio
        board: overview.map.game.boardId

        Repeater {
            model: overview.map.game.stacks

            Rectangle {
                required property var entry

                x: Math.round(entry.site.x * overview.zoom) - 2
                y: Math.round(entry.site.y * overview.zoom) - 2
                width: 4
                height: 4
                visible: entry.inPlay && !entry.marker
                color: entry.colour
            }
        }
        Rectangle {
            readonly property real ratio: overview.zoom / overview.map.zoom

            x: Math.round(Math.max(0, -overview.map.origin.x * ratio))
            y: Math.round(Math.max(0, -overview.map.origin.y * ratio))
            width: Math.round(Math.min(board.width, overview.map.width * ratio))
            height: Math.round(Math.min(board.height, overview.map.height * ratio))
            color: Theme.clear
            border.color: Theme.pip
            border.width: 2
        }
    }
    MouseArea {
        function steer(): void {
            overview.map.centreOn(mouseX / overview.zoom, mouseY / overview.zoom);
        }

        anchors.fill: board
        Accessible.name: qsTr("Overview of the map")
        onPressed: steer()
        onPositionChanged: steer()
    }
}
