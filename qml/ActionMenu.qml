pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// Each choice is {label, run}, and perhaps `byHand` or `quiet`.
Menu {
    id: menu

    property var choices: []

    function offer(list: var, x: real, y: real): void {
        choices = list;
        popup(x, y);
    }

    width: 460
    margins: Theme.gap
    padding: 1

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
    }

    Repeater {
        model: menu.choices.map(choice => [choice.label, choice.byHand === true, choice.quiet === true])

        PlainMenuItem {
            required property int index
            required property var modelData

            objectName: "choice " + text
            text: modelData[0]
            byHand: modelData[1]
            quiet: modelData[2]
            onTriggered: menu.choices[index].run()
        }
    }
}
