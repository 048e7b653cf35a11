pragma ComponentBehavior: Bound
import QtQuick

// One place's pieces side by side, next to the place.
Lazy {
    id: spread

    required property Interaction table
    // Empty for a place that is not on the map.
    property rect beside
    readonly property bool fitsAbove: beside.top >= height

    active: table.spreadPlace !== ""
    x: Math.round(Math.max(0, Math.min(parent.width - width, beside.width > 0 ? beside.x + (beside.width - width) / 2 : parent.width)))
    y: Math.round(Math.max(0, Math.min(parent.height - height, fitsAbove ? beside.top - height : beside.bottom)))

    content: Placard {
        id: card

        readonly property var place: spread.table.game.status && spread.table.game.place(spread.table.spreadPlace)
        readonly property real naturalWidth: tray.pieces.slice(0, 10).reduce((sum, piece) => sum + Math.round(piece.width * tray.pieceZoom) + tray.gap, -tray.gap)

        objectName: "spread"
        // It stays while a piece is dragged out of it, since that piece holds the mouse.
        opacity: spread.table.dragging ? 0 : 1
        width: Math.min(spread.parent.width, Math.max(tray.pieces.length > 1 || card.place.actionable ? 330 : 230, naturalWidth + 2 * Theme.gap))
        spacing: 2
        onHoveredChanged: spread.table.inSpread = hovered
        Component.onDestruction: spread.table.inSpread = false

        Item {
            width: card.innerWidth
            height: title.height

            PlaceTitle {
                id: title

                width: totals.x
                place: card.place
            }
            PlainLabel {
                id: totals

                objectName: "totals"
                anchors.right: parent.right
                topPadding: 2
                text: card.place.stacks.filter(stack => stack.pieces.length > 1).map(stack => stack.summary).join("\n")
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
                horizontalAlignment: Text.AlignRight
            }
        }
        Paragraph {
            text: spread.table.game.advice.remarksOn(card.place.key)
            font.pixelSize: Theme.smallText
        }
        PieceTray {
            id: tray

            width: card.innerWidth
            tallest: spread.parent.height * 0.45
            table: spread.table
            stacks: Array.from(card.place.stacks)
        }
    }
}
