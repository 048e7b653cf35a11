pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// The hand of whoever is deciding. At a shared screen it stays face down until its owner asks to see it.
Rectangle {
    id: strip

    required property Interaction table
    required property real cardHeight
    readonly property GameClient game: table.game
    readonly property bool covered: game.status.covered

    implicitHeight: game.module.hasSecrets ? cardHeight + 2 * Theme.gap : 0
    clip: true
    color: Theme.control

    ListView {
        id: hands

        anchors.fill: parent
        anchors.rightMargin: cover.visible ? cover.width + 2 * Theme.gap : 0
        orientation: ListView.Horizontal
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: strip.game.hands
        ScrollBar.horizontal: ScrollBar {}

        delegate: DropZone {
            id: hand

            required property var entry
            readonly property real naturalWidth: entry.pieces.reduce((sum, piece) => sum + piece.width, 1)
            readonly property real room: hands.width / Math.max(1, hands.count) - (entry.pieces.length + 1) * cards.spacing

            objectName: "place " + entry.key
            width: Math.max(cards.width + 2 * Theme.gap, hands.width / Math.max(1, hands.count))
            height: hands.height
            destination: ({
                    to: entry.key
                })
            destinationName: entry.name

            Row {
                id: cards

                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.gap

                Repeater {
                    model: hand.entry.pieces

                    PieceView {
                        required property var modelData

                        table: strip.table
                        piece: modelData
                        zoom: Math.min(1, strip.cardHeight / piece.height, Math.max(0.3, hand.room / hand.naturalWidth))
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
        anchors.margins: Theme.gap
        visible: !strip.game.status.openHands
        enabled: !strip.covered
        text: qsTr("Hide")
        onClicked: strip.game.sit("")
    }

    Rectangle {
        anchors.fill: parent
        visible: strip.covered
        color: Theme.veil

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.AllButtons
            hoverEnabled: true
        }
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
                    onClicked: strip.game.sit(modelData.id)
                }
            }
        }
    }
}
