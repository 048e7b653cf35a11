pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// One side of a fight: its name over its counters, and under them whatever is put in.
Column {
    id: side

    required property GameClient game
    required property string seat
    required property var keys
    property string title: game.seatName(seat)
    readonly property var pieces: game.status && Array.from(keys).map(key => game.piece(key)).filter(piece => piece)
    readonly property real zoom: 0.56

    spacing: 3

    Rectangle {
        width: side.width
        height: name.height + 2
        radius: 2
        color: side.game.seatColour(side.seat)

        PlainLabel {
            id: name

            x: Theme.gap / 2
            y: 1
            width: side.width - Theme.gap
            text: side.title
            color: Theme.inkOnDark
            font.pixelSize: Theme.smallText
            font.bold: true
            elide: Text.ElideRight
        }
    }
    Grid {
        readonly property real cell: Math.round((side.pieces[0]?.width ?? 1) * side.zoom)

        visible: side.pieces.length > 0
        // A large force overlaps, to keep to two rows.
        columns: Math.max(Math.floor((side.width + 2) / (cell + 2)), Math.ceil(side.pieces.length / 2))
        columnSpacing: Math.floor(Math.min(2, (side.width - columns * cell) / Math.max(1, columns - 1)))
        rowSpacing: 2

        Repeater {
            model: side.pieces.length

            PieceItem {
                required property int index
                readonly property var piece: side.pieces[index] ?? {}

                width: Math.round((piece.width ?? 0) * side.zoom)
                height: Math.round((piece.height ?? 0) * side.zoom)
                opacity: piece.inStore ? 0.35 : 1
                studio: side.game.studio
                look: piece.look
                Accessible.role: Accessible.Graphic
                Accessible.name: piece.title ?? ""
            }
        }
    }
}
