import QtQuick
import Sandtable

// A piece at full size with all that is said of it, and a button for each of its actions.
Placard {
    id: tip

    required property Interaction table
    required property var piece
    required property rect beside
    // Above the piece, where the pointer can move up to its buttons; otherwise beside it.
    required property bool above
    required property size room
    readonly property string note: table.game.noteOn(piece.key)
    readonly property bool large: piece.width > 100
    readonly property real zoom: Math.min(large ? 1.2 : 1.3, room.height * 0.5 / piece.height)

    objectName: "tip"
    solid: above
    x: Math.round(Math.max(0, Math.min(room.width - width, above ? beside.x + (beside.width - picture.width) / 2 - Theme.gap : beside.left > width + Theme.gap ? beside.left - width - Theme.gap : beside.right + Theme.gap)))
    y: Math.round(Math.max(0, Math.min(room.height - height, !above ? beside.top : beside.top >= height ? beside.top - height : beside.bottom)))
    width: Math.min(room.width, picture.width + (large ? 280 : 210) + 3 * Theme.gap)
    spacing: Theme.gap

    Row {
        spacing: Theme.gap

        PieceItem {
            id: picture

            width: Math.round(tip.piece.width * tip.zoom)
            height: Math.round(tip.piece.height * tip.zoom)
            studio: tip.table.game.studio
            look: tip.piece.look
        }
        Column {
            width: tip.innerWidth - picture.width - Theme.gap
            spacing: Theme.gap / 2

            Heading {
                objectName: "tip title"
                width: parent.width
                text: tip.large ? tip.piece.name : tip.piece.title
                font.pixelSize: Theme.largeText + 1
                wrapMode: Text.Wrap
            }
            Paragraph {
                objectName: "tip text"
                text: [tip.piece.ratings, tip.piece.description, tip.piece.details].filter(part => part).join(" ")
                font.pixelSize: Theme.smallText
            }
            Paragraph {
                objectName: "tip note"
                text: tip.note
                color: Theme.quietInk
                font.family: Theme.headingFont
                font.pixelSize: Theme.text
                font.italic: true
                maximumLineCount: 11
                elide: Text.ElideRight
            }
        }
    }
    ActionButtons {
        width: tip.innerWidth
        visible: tip.above && tip.piece.actions.length > 0
        table: tip.table
        actions: tip.piece.actions
    }
}
