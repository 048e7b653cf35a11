pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// Groups of pieces under their headings. A heading points at its place, and takes a dragged piece.
ListView {
    id: list

    required property Interaction table
    property alias kind: inventory.kind
    // Piles are long and their pieces large, so they are listed by name.
    readonly property bool byName: inventory.kind === Inventory.Piles

    spacing: Theme.gap
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ScrollBar {}

    model: Inventory {
        id: inventory

        game: list.table.game
    }

    delegate: Column {
        id: group

        required property var entry

        width: list.width - Theme.gap
        spacing: Theme.gap / 2

        AbstractButton {
            id: heading

            objectName: "place " + group.entry.key
            width: group.width
            height: Theme.smallControlHeight
            visible: group.entry.title !== ""
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            Accessible.role: Accessible.Button
            Accessible.name: qsTr("%1: %2").arg(group.entry.title).arg(group.entry.summary)
            onHoveredChanged: list.table.pointedAt(hovered ? [group.entry.place] : [], false)
            onClicked: {
                if (list.byName || (group.entry.place !== "" && list.table.game.site(group.entry.place).board === ""))
                    list.table.showContextMenu(null, group.entry.place, heading, 0, height);
                else
                    list.table.pointedAt([group.entry.place], true);
            }

            background: Rectangle {
                radius: Theme.radius
                color: heading.hovered || zone.containsDrag ? Theme.controlHover : Theme.control
                border.color: Theme.chosen
                border.width: heading.visualFocus ? 2 : 0

                Rectangle {
                    width: 4
                    height: heading.height
                    color: group.entry.colour || Theme.clear
                }
            }

            Heading {
                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                width: summary.x - x - Theme.gap / 2
                text: group.entry.title
                font.pixelSize: Theme.largeText
            }
            PlainLabel {
                id: summary

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                anchors.margins: Theme.gap
                text: group.entry.summary
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
            }
            TapHandler {
                acceptedButtons: Qt.RightButton
                onTapped: list.table.showContextMenu(null, group.entry.place, heading, 0, heading.height)
            }
            DropZone {
                id: zone

                anchors.fill: parent
                enabled: group.entry.place !== ""
                destination: ({
                        to: group.entry.place
                    })
                destinationName: list.table.game.site(group.entry.place).name
            }
        }
        Flow {
            x: Theme.gap / 2
            width: group.width - x
            spacing: list.byName ? 0 : 5

            Repeater {
                model: group.entry.pieces.length

                PieceView {
                    required property int index

                    table: list.table
                    piece: group.entry.pieces[index] ?? group.entry.pieces[0] ?? blank
                    zoom: Math.min(inventory.kind === Inventory.Armies ? 0.68 : 0.8, (piece.height > 1.2 * piece.width ? 80 : 50) / piece.width)
                    nameWidth: list.byName ? Math.floor((group.width - Theme.gap) / 2) : 0
                }
            }
        }
    }
}
