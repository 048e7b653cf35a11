pragma ComponentBehavior: Bound
import QtQuick

// Buttons of which one is chosen.
Flow {
    id: row

    required property var labels
    property int chosen: 0

    signal picked(int index)

    width: parent.width
    spacing: Theme.gap / 2

    Repeater {
        model: row.labels.length

        PlainButton {
            required property int index

            objectName: "pick " + text
            text: row.labels[index] ?? ""
            checked: index === row.chosen
            Accessible.role: Accessible.RadioButton
            onClicked: row.picked(index)
        }
    }
}
