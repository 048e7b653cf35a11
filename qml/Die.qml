pragma ComponentBehavior: Bound
import QtQuick

Rectangle {
    id: die

    required property int value
    // For each face, the cells of a three by three grid that have a pip.
    readonly property var pips: [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][value - 1] ?? []

    objectName: "die " + value
    width: 30
    height: 30
    radius: 5
    color: Theme.halo
    border.color: Theme.pip
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("A die showing %1").arg(value)

    Repeater {
        model: die.pips

        Rectangle {
            required property int modelData

            x: 4 + 8 * (modelData % 3)
            y: 4 + 8 * Math.floor(modelData / 3)
            width: 6
            height: 6
            radius: 3
            color: Theme.pip
        }
    }
    PlainLabel {
        anchors.centerIn: parent
        visible: die.pips.length === 0
        text: die.value
        color: Theme.pip
        font.bold: true
    }
}
