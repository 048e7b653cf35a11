import QtQuick

// A whole number, to be typed or stepped.
Row {
    id: field

    required property string name
    property int least: 0
    property int most: 99
    property int value: 0

    signal accepted

    function take(number: int): void {
        value = Math.max(least, Math.min(most, number));
    }

    function focusText(): void {
        typed.forceActiveFocus();
        typed.selectAll();
    }

    spacing: 2
    onValueChanged: {
        if (Number(typed.text) !== value)
            typed.text = value;
    }

    PlainButton {
        objectName: field.name + " down"
        text: "−"
        Accessible.name: qsTr("One less")
        enabled: field.value > field.least
        onClicked: field.take(field.value - 1)
    }
    PlainField {
        id: typed

        objectName: field.name
        width: 64
        font.bold: true
        horizontalAlignment: TextInput.AlignHCenter
        Accessible.name: field.Accessible.name
        validator: IntValidator {
            bottom: field.least
            top: field.most
        }
        onTextEdited: {
            if (acceptableInput)
                field.take(Number(text));
        }
        onActiveFocusChanged: activeFocus ? selectAll() : text = field.value
        onAccepted: field.accepted()
        Component.onCompleted: text = field.value
    }
    PlainButton {
        objectName: field.name + " up"
        text: "+"
        Accessible.name: qsTr("One more")
        enabled: field.value < field.most
        onClicked: field.take(field.value + 1)
    }
}
