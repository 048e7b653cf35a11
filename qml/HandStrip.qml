pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The hand of whoever is deciding. At a shared screen it stays face down until its owner asks to see it.
Rectangle {
    id: strip

    required property Interaction table
    // Whole cards in rows, where there is room; otherwise their tops in one row.
    property bool whole: false
    readonly property GameClient game: table.game

    objectName: "hand"
    clip: true
    color: Theme.desk

    Row {
        id: hands

        anchors.fill: parent
        anchors.rightMargin: cover.visible ? cover.width + Theme.gap : 0

        Repeater {
            id: repeater

            model: strip.game.hands

            DropZone {
                id: hand

                required property var entry
                readonly property int count: entry.pieces.length
                readonly property real cardWidth: Math.max(1, ...entry.pieces.map(piece => piece.width))
                readonly property real pitch: (width - Theme.gap) / Math.max(1, count)
                readonly property real zoom: strip.whole ? 1 : Math.min(0.8, strip.height / cardWidth, Math.max(0.45, (pitch - Theme.gap) / cardWidth))

                objectName: "place " + entry.key
                width: hands.width / Math.max(1, repeater.count)
                height: hands.height
                destination: ({
                        to: entry.key
                    })
                destinationName: entry.name

                Grid {
                    x: Theme.gap
                    y: Theme.gap
                    columns: Math.max(1, strip.whole ? Math.floor((hand.width - Theme.gap) / (hand.cardWidth + Theme.gap)) : hand.count)
                    rowSpacing: Theme.gap
                    // A large hand overlaps.
                    columnSpacing: strip.whole ? Theme.gap : Math.floor(Math.min(Theme.gap, hand.pitch - Math.round(hand.cardWidth * hand.zoom)))

                    Repeater {
                        model: hand.count

                        PieceView {
                            required property int index

                            table: strip.table
                            piece: hand.entry.pieces[index] ?? blank
                            zoom: hand.zoom
                            eager: true
                        }
                    }
                }
            }
        }
    }

    PlainButton {
        id: cover

        objectName: "cover"
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: Theme.gap / 2
        visible: strip.game.status.shared && !strip.game.status.covered && !strip.game.status.apart
        small: true
        text: qsTr("Hide")
        hint: qsTr("Turn your hand face down (S)")
        onClicked: strip.game.sit("")
    }

    MouseArea {
        anchors.fill: parent
        visible: strip.game.status.covered
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true

        Row {
            anchors.centerIn: parent
            spacing: Theme.gap

            Repeater {
                model: Array.from(strip.game.module.seats).filter(seat => [seat.id, ""].includes(strip.game.status.actingSeat))

                PlainButton {
                    required property var modelData

                    objectName: "show " + modelData.id
                    text: strip.game.status.actingPlayer ? qsTr("%1 (%2): show my hand").arg(strip.game.status.actingPlayer).arg(modelData.name)
                                                         : qsTr("%1 player: show my hand").arg(modelData.name)
                    primary: true
                    verticalPadding: 12
                    horizontalPadding: 18
                    onClicked: strip.game.sit(modelData.id)
                }
            }
        }
    }
}
