import QtQuick

// One die, modifier, column or result, which can be stepped up and down.
Item {
    id: row

    required property var question
    required property string seatName
    required property int value
    // It is no part of a roll.
    property bool byItself: false
    readonly property bool changed: value !== (question.proposed ?? question.answer)
    readonly property bool isModifier: question.ask === "modifier"
    readonly property string key: [question.seat, question.ask, question.label].join(" ")

    signal stepped(int to)

    height: 26

    PlainLabel {
        anchors.verticalCenter: parent.verticalCenter
        width: stepper.x - Theme.gap
        leftPadding: row.isModifier ? 2 * Theme.gap : 0
        text: row.isModifier ? row.question.label : row.byItself ? qsTr("%1: %2").arg(row.seatName || qsTr("Neutral")).arg(row.question.label) : qsTr("%1 %2: %3").arg(row.seatName).arg(row.question.label).arg(row.question.ask)
        color: row.isModifier && row.value === 0 ? Theme.quietInk : Theme.ink
        font.bold: row.question.ask === "die"
        elide: Text.ElideRight
    }
    Row {
        id: stepper

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap

        PlainButton {
            objectName: "less " + row.key
            height: row.height
            text: "−"
            Accessible.name: qsTr("One less")
            enabled: row.value > row.question.least
            onClicked: row.stepped(row.value - 1)
        }
        PlainLabel {
            width: row.question.names?.some(name => name.length > 8) ? 160 : 64
            height: row.height
            text: row.question.names?.[row.value - row.question.least] ?? (row.isModifier && row.value > 0 ? "+" : "") + row.value
            color: row.changed ? Theme.warning : Theme.ink
            font.bold: row.changed
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
        PlainButton {
            objectName: "more " + row.key
            height: row.height
            text: "+"
            Accessible.name: qsTr("One more")
            enabled: row.value < row.question.most
            onClicked: row.stepped(row.value + 1)
        }
    }
}
