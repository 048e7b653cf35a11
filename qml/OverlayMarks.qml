pragma ComponentBehavior: Bound
import QtQuick

// The tint that the chosen overlay gives to places.
Repeater {
    id: marks

    required property MapCamera map

    model: map.game.advice.marks

    Ring {
        required property var entry
        readonly property color tint: entry.tone === "neutral" && entry.seat ? marks.map.game.seatColour(entry.seat) : Theme.tone(entry.tone)

        map: marks.map
        site: entry
        occupied: true
        scale: entry.pieces?.length > 0 || entry.label ? 1.05 : 0.75
        visible: entry.board === marks.map.game.boardId
        color: Qt.rgba(tint.r, tint.g, tint.b, 0.34)
        border.width: 0
    }
}
