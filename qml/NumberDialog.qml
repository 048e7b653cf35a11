pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// Takes one of the actions that need a number. Whichever is chosen, the last click falls on the same button, so
// the pointer tells the next player at the screen nothing.
Popup {
    id: dialog

    required property var actions
    required property string prompt
    property int chosen: -1
    readonly property var range: (actions[chosen] ?? actions[0])?.number ?? {
        least: 0,
        most: 0
    }

    signal confirmed(var action, int number)

    function choose(index: int): void {
        chosen = index;
        number.take(number.value);
    }

    function confirm(): void {
        if (chosen < 0)
            return;
        close();
        confirmed(actions[chosen], number.value);
    }

    anchors.centerIn: parent
    width: 460
    padding: 2 * Theme.gap
    modal: true
    focus: true
    onAboutToShow: {
        chosen = actions.length === 1 ? 0 : -1;
        number.value = range.least;
    }
    onOpened: number.focusText()

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
        radius: Theme.radius
    }
    Column {
        spacing: 2 * Theme.gap

        PlainLabel {
            width: dialog.availableWidth
            text: dialog.prompt
            wrapMode: Text.Wrap
        }
        Flow {
            width: dialog.availableWidth
            visible: dialog.actions.length > 1
            spacing: Theme.gap

            Repeater {
                model: dialog.actions

                PlainButton {
                    required property var modelData
                    required property int index

                    objectName: "choice " + modelData.label
                    text: modelData.label
                    checked: dialog.chosen === index
                    onClicked: dialog.choose(index)
                }
            }
        }
        NumberField {
            id: number

            name: "number"
            least: dialog.range.least
            most: dialog.range.most
            Accessible.name: dialog.prompt
            onAccepted: dialog.confirm()
        }
        Row {
            spacing: Theme.gap

            PlainButton {
                objectName: "confirm"
                text: qsTr("Confirm")
                primary: true
                enabled: dialog.chosen >= 0
                onClicked: dialog.confirm()
            }
            PlainButton {
                text: qsTr("Cancel")
                onClicked: dialog.close()
            }
        }
    }
}
