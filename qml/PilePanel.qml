pragma ComponentBehavior: Bound
import QtQuick

// Decks, pools and other hands. A click spreads one; a piece can be dropped on it.
Flow {
    id: panel

    required property Interaction table

    spacing: Theme.gap / 2

    Repeater {
        model: panel.table.game.piles

        PlainButton {
            id: pile

            required property var entry

            objectName: "place " + entry.key
            text: qsTr("%1: %2").arg(entry.name).arg(entry.pieces.length)
            marked: entry.actionable || zone.containsDrag
            checked: panel.table.spreadPlace === entry.key
            onClicked: panel.table.clickPlace(entry.key, pile, 0, height)

            TapHandler {
                acceptedButtons: Qt.RightButton
                onTapped: panel.table.showContextMenu(null, pile.entry.key, pile, 0, pile.height)
            }
            DropZone {
                id: zone

                anchors.fill: parent
                destination: ({
                        to: pile.entry.key
                    })
                destinationName: pile.entry.name
            }
        }
    }
}
