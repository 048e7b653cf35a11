pragma ComponentBehavior: Bound
import QtQuick

// A message that stays until it is dismissed, or for as long as it is true.
Rectangle {
    id: banner

    property string text
    property bool dismissible: true
    // Each is {label, run}.
    property var choices: []

    visible: text !== ""
    height: text === "" ? 0 : Math.max(label.height, buttons.height) + Theme.gap
    color: Theme.warningWash
    border.color: Theme.warning

    PlainLabel {
        id: label

        objectName: "banner text"
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - 2 * Theme.gap
        text: banner.text
        color: Theme.warning
        wrapMode: Text.Wrap
        maximumLineCount: 8
        elide: Text.ElideRight
    }
    Row {
        id: buttons

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: Theme.gap
        spacing: Theme.gap

        Repeater {
            model: banner.choices.map(choice => choice.label)

            PlainButton {
                required property string modelData
                required property int index

                objectName: "banner " + text
                text: modelData
                onClicked: banner.choices[index].run()
            }
        }
        PlainButton {
            visible: banner.dismissible
            text: qsTr("Dismiss")
            onClicked: banner.text = ""
        }
    }
}
