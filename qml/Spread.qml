pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// One place's pieces side by side, from the top of the stack down, next to the place.
Rectangle {
    id: spread

    required property Interaction table
    required property MapView map
    readonly property var place: table.game.status && table.game.place(table.spreadPlace)
    readonly property var stacked: Array.from(place.stacks ?? []).reduce((all, stack) => [...all, ...stack.pieces], []).reverse()
    // A pile can be long, so what can be taken from it comes first.
    readonly property var pieces: place.board ? stacked
                                              : [...stacked.filter(piece => piece.actionable), ...stacked.filter(piece => !piece.actionable)]
    readonly property real cell: Math.max(...pieces.map(piece => piece.width), 1) + grid.spacing
    readonly property point anchor: place.board ? Qt.point(map.origin.x + place.x * map.zoom, map.origin.y + place.y * map.zoom)
                                                : Qt.point(map.width, 0)
    readonly property real clearance: 40 * Math.max(map.zoom, 0.6)
    readonly property bool fitsAbove: anchor.y - clearance >= height

    objectName: "spread"
    visible: pieces.length > 0
    // It stays while a piece is dragged out of it, since that piece holds the mouse.
    opacity: table.dragging ? 0 : 1
    x: Math.max(0, Math.min(map.width - width, anchor.x - width / 2))
    y: Math.max(0, Math.min(map.height - height, fitsAbove ? anchor.y - clearance - height : anchor.y + clearance))
    width: Math.max(grid.width, title.implicitWidth) + 2 * Theme.gap
    height: Math.min(map.height, title.height + grid.height + 2 * Theme.gap)
    radius: Theme.radius
    color: Theme.raised
    border.color: Theme.ink

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }
    PlainLabel {
        id: title

        x: Theme.gap
        topPadding: Theme.gap / 2
        text: spread.place.name ?? ""
        font.bold: true
    }
    Flickable {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: title.height
        contentHeight: grid.height + 2 * Theme.gap
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        ScrollBar.vertical: ScrollBar {
            policy: scroller.interactive ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        Grid {
            id: grid

            x: Theme.gap
            y: Theme.gap
            columns: Math.max(1, Math.min(12, Math.floor((spread.map.width - 2 * Theme.gap) / spread.cell)))
            spacing: 10
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Repeater {
                model: spread.pieces

                PieceView {
                    required property var modelData

                    table: spread.table
                    piece: modelData
                }
            }
        }
    }
}
