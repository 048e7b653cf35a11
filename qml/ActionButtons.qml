pragma ComponentBehavior: Bound
import QtQuick

// A piece's actions, one button each.
Flow {
    id: buttons

    required property Interaction table
    required property var actions
    property bool small: false

    spacing: Theme.gap / 2

    Repeater {
        model: buttons.actions.length

        PlainButton {
            required property int index
            readonly property var offered: buttons.actions[index] ?? {}

            objectName: ["do", offered.verb, offered.target].join(" ")
            primary: true
            small: buttons.small
            text: offered.short ?? offered.label ?? ""
            Accessible.name: offered.label ?? ""
            onClicked: buttons.table.act(offered)
        }
    }
}
