pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Which seat the record is to name, where several share the screen.
Flow {
    id: chooser

    required property GameClient game
    property string seat

    function reset(): void {
        seat = game.authorFor("");
    }

    width: parent.width
    spacing: Theme.gap / 2

    PlainLabel {
        height: 24
        text: qsTr("Whose override:")
        color: Theme.quietInk
        verticalAlignment: Text.AlignVCenter
    }
    Repeater {
        model: Array.from(chooser.game.module.seats).filter(seat => Array.from(chooser.game.status.ownSeats).includes(seat.id))

        PlainButton {
            required property var modelData

            objectName: "author " + modelData.id
            height: 24
            text: modelData.name
            checked: chooser.seat === modelData.id
            focusPolicy: Qt.NoFocus
            onClicked: chooser.seat = modelData.id
        }
    }
}
