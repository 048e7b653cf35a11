pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What is at one place of the map: its highlights and its stacks. The item's origin is the place's centre.
Item {
    id: view

    required property Interaction table
    required property var entry
    required property real zoom
    // Counters shrink less than the map, to stay legible.
    readonly property real pieceZoom: Math.max(zoom, Math.min(0.6, zoom * 1.3))
    readonly property bool isTarget: entry.actions.length > 0

    // A piece can overhang a neighbour. A click on the middle of a destination is for that destination.
    function clickThrough(piece: Item, x: real, y: real): void {
        const at = piece.mapToItem(parent, x, y);
        const under = table.game.place(table.game.placeAt(at.x / zoom, at.y / zoom));
        const near = (offset, size) => Math.abs(offset) <= 0.3 * size * zoom;
        const meant = under.actions.length > 0 && near(at.x - under.x * zoom, under.width) && near(at.y - under.y * zoom, under.height);
        table.clickPlace(meant ? under.key : entry.key, piece, x, y);
    }

    objectName: "place " + entry.key
    x: entry.x * zoom
    y: entry.y * zoom
    z: isTarget ? 3 : entry.actionable ? 2 : entry.focused ? 1 : 0

    Rectangle {
        anchors.centerIn: parent
        width: Math.max(view.entry.width * view.zoom, 86 * view.pieceZoom)
        height: Math.max(view.entry.height * view.zoom, 86 * view.pieceZoom)
        radius: height / 2
        visible: view.isTarget || view.entry.focused || view.entry.faulty
        color: view.isTarget ? Theme.legalWash : Theme.clear
        border.color: view.isTarget ? Theme.legal : view.entry.faulty ? Theme.warning : Theme.chosen
        border.width: 3
    }

    Repeater {
        model: view.entry.stacks.length

        Item {
            id: stack

            required property int index
            readonly property var contents: view.entry.stacks[index] ?? view.entry.stacks[0]
            readonly property int count: contents.pieces.length
            readonly property int beneath: Math.min(count - 1, 3)

            x: contents.x * view.pieceZoom
            y: contents.y * view.pieceZoom

            Repeater {
                model: stack.beneath

                PieceItem {
                    required property int index
                    readonly property int depth: stack.beneath - index
                    readonly property var piece: stack.contents.pieces[stack.count - 1 - depth] ?? topPiece.piece

                    x: -width / 2 + 3 * depth * view.pieceZoom
                    y: -height / 2 - 3 * depth * view.pieceZoom
                    width: piece.width * view.pieceZoom
                    height: piece.height * view.pieceZoom
                    game: view.table.game
                    look: piece.look
                }
            }
            PieceView {
                id: topPiece

                anchors.centerIn: parent
                table: view.table
                piece: stack.contents.pieces[stack.contents.pieces.length - 1]
                stack: stack.contents.pieces
                zoom: view.pieceZoom
                legal: stack.contents.actionable
                chosen: stack.contents.focused
                onPlaceClicked: (x, y) => view.clickThrough(topPiece, x, y)
            }
            Rectangle {
                anchors.horizontalCenter: topPiece.right
                anchors.verticalCenter: topPiece.top
                width: Math.max(height, badge.width + 4)
                height: badge.height
                radius: height / 2
                visible: stack.count > 1
                color: Theme.ink

                PlainLabel {
                    id: badge

                    anchors.centerIn: parent
                    text: stack.count
                    color: Theme.inkOnDark
                    font.pixelSize: Math.max(9, 14 * view.pieceZoom)
                }
            }
        }
    }
}
