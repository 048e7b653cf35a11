import QtQuick

// A whole number, stepped within a range.
Row {
    id: choice

    required property int value
    required property int least
    required property int most

    signal chosen(int value)

    PlainButton {
        objectName: "number down"
        text: "−"
        Accessible.name: qsTr("One less")
        enabled: choice.value > choice.least
        autoRepeat: true
        onClicked: choice.chosen(choice.value - 1)
    }
    PlainLabel {
        objectName: "number"
        width: 40
        height: Theme.controlHeight
        text: choice.value
        font.pixelSize: Theme.largeText
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
    PlainButton {
        objectName: "number up"
        text: "+"
        Accessible.name: qsTr("One more")
        enabled: choice.value < choice.most
        autoRepeat: true
        onClicked: choice.chosen(choice.value + 1)
    }
}
