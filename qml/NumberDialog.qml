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
    property int number
    readonly property var range: (actions[chosen] ?? actions[0])?.number ?? {
        least: 0,
        most: 0
    }

    signal confirmed(var action, int number)

    function choose(index: int): void {
        chosen = index;
        number = Math.max(range.least, Math.min(range.most, number));
    }

    anchors.centerIn: parent
    width: 460
    padding: 2 * Theme.gap
    modal: true
    focus: true
    onAboutToShow: {
        chosen = actions.length === 1 ? 0 : -1;
        number = range.least;
    }

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
        radius: Theme.radius
    }
    contentItem: Column {
        spacing: 2 * Theme.gap

        PlainLabel {
            width: dialog.availableWidth
            text: dialog.prompt
            wrapMode: Text.Wrap
        }
        Flow {
            width: dialog.availableWidth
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
        Row {
            PlainButton {
                objectName: "number down"
                text: "−"
                Accessible.name: qsTr("One less")
                enabled: dialog.number > dialog.range.least
                onClicked: dialog.number -= 1
            }
            PlainLabel {
                objectName: "number"
                width: 48
                height: Theme.controlHeight
                text: dialog.number
                font.pixelSize: Theme.largeText
                font.bold: true
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
            PlainButton {
                objectName: "number up"
                text: "+"
                Accessible.name: qsTr("One more")
                enabled: dialog.number < dialog.range.most
                onClicked: dialog.number += 1
            }
        }
        Row {
            spacing: Theme.gap

            PlainButton {
                objectName: "confirm"
                text: qsTr("Confirm")
                primary: true
                enabled: dialog.chosen >= 0
                onClicked: {
                    dialog.close();
                    dialog.confirmed(dialog.actions[dialog.chosen], dialog.number);
                }
            }
            PlainButton {
                text: qsTr("Cancel")
                onClicked: dialog.close()
            }
        }
    }
}
