import QtQuick
import Sandtable

// What is being dragged, and what would come of dropping it here.
Item {
    id: ghost

    required property Interaction table
    readonly property var piece: table.carried[table.carriedZoom ? 0 : table.carried.length - 1] ?? {}
    readonly property DropZone zone: Drag.target as DropZone
    readonly property bool legal: table.leadsTheAction && table.isDestination(zone?.destination.to ?? "")

    visible: table.dragging
    Drag.active: table.dragging

    PieceItem {
        id: picture

        readonly property real zoom: ghost.table.carriedZoom || Math.min(0.8, 90 / (ghost.piece.width ?? 1))

        x: ghost.table.carriedOffset.x - width / 2
        y: ghost.table.carriedOffset.y - height / 2
        width: (ghost.piece.width ?? 0) * zoom
        height: (ghost.piece.height ?? 0) * zoom
        opacity: 0.85
        studio: ghost.table.game.studio
        look: ghost.piece.look
    }
    MapFlag {
        at: Qt.point(picture.width / 2, -picture.height / 2)
        visible: ghost.table.carried.length > 1
        text: ghost.table.carried.length
        color: Theme.pip
    }
    Rectangle {
        anchors.top: picture.bottom
        anchors.horizontalCenter: picture.horizontalCenter
        width: hint.width + Theme.gap
        height: hint.height + Theme.gap / 2
        // A legal destination has a card of its own.
        visible: (ghost.zone?.destinationName ?? "") !== "" && !ghost.legal
        radius: Theme.radius
        color: Theme.warningWash
        border.color: Theme.warning

        PlainLabel {
            id: hint

            anchors.centerIn: parent
            text: (ghost.table.strict && !ghost.table.commands.active ? qsTr("Override: to %1") : qsTr("To %1")).arg(ghost.zone?.destinationName ?? "")
            color: Theme.warning
        }
    }
}
