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

    width: 400
    margins: Theme.gap
    padding: 1

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
    }

    Repeater {
        model: menu.choices.map(choice => [choice.label, choice.byHand === true])

        PlainMenuItem {
            required property int index
            required property var modelData

            objectName: "choice " + text
            text: modelData[0]
            byHand: modelData[1]
            onTriggered: menu.choices[index].run()
        }
    }
}
