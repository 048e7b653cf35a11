pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// Each choice is {label, run, byHand}.
Menu {
    id: menu

    property var choices: []

    function offer(list: var, x: real, y: real): void {
        choices = list;
        popup(x, y);
    }

    width: 340
    margins: Theme.gap
    padding: 1

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
    }

    Repeater {
        model: menu.choices.length

        PlainMenuItem {
            required property int index
            readonly property var choice: menu.choices[index] ?? {}

            objectName: "choice " + text
            text: choice.label ?? ""
            byHand: choice.byHand ?? false
            onTriggered: choice.run()
        }
    }
}
