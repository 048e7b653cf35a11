pragma ComponentBehavior: Bound
import QtQuick

// Buttons of which one is chosen.
Flow {
    id: row

    required property var labels
    property int chosen: 0
    // Where several can be: their positions.
    property var ticked: []

    signal picked(int index)

    width: parent.width
    spacing: Theme.gap / 2

    Repeater {
        model: row.labels.length

        PlainButton {
            required property int index

            objectName: "pick " + text
            text: row.labels[index] ?? ""
            checked: index === row.chosen || row.ticked.includes(index)
            Accessible.role: Accessible.RadioButton
            onClicked: row.picked(index)
        }
    }
}
