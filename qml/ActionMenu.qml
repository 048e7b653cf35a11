pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// Each choice is {label, run}, and perhaps a `key`, `byHand`, `quiet`, `ticked`, or `parted` from the one before.
Menu {
    id: chooser

    property var choices: []
    readonly property bool hasTicks: choices.some(choice => choice.ticked !== undefined)
    readonly property FontMetrics metrics: FontMetrics {
        font.family: Theme.textFont
        font.pixelSize: Theme.text
    }

    function offer(list: var, x: real, y: real): void {
        choices = list;
        popup(x, y);
    }

    width: Math.min(520, Math.max(0, ...choices.map(choice => metrics.advanceWidth(choice.label) + (choice.key ? 60 : 0))) + (hasTicks ? 52 : 32))
    margins: Theme.gap
    padding: 1

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
    }

    Repeater {
        model: chooser.choices.map(choice => [choice.label, choice.byHand === true, choice.quiet === true, choice.ticked === true, choice.parted === true, choice.key ?? ""])

        PlainMenuItem {
            id: line

            required property int index
            required property var modelData

            objectName: "choice " + text
            text: modelData[0]
            byHand: modelData[1]
            quiet: modelData[2]
            ticked: modelData[3]
            parted: modelData[4]
            leftPadding: chooser.hasTicks ? 30 : 12
            onTriggered: chooser.choices[index].run()

            PlainLabel {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                anchors.margins: Theme.gap
                text: line.modelData[5]
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
            }
        }
    }
}
