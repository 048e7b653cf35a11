pragma ComponentBehavior: Bound
import QtQuick

// What is added to a die, each with the rule that says so.
Column {
    id: list

    required property Overruling table
    required property var modifiers

    Repeater {
        model: list.modifiers

        Item {
            id: row

            required property var modelData

            width: list.width
            height: words.height

            PlainLabel {
                id: words

                objectName: "modifier " + row.modelData.label
                width: row.width - rule.width - 2
                text: (row.modelData.amount < 0 ? "−" : "+") + Math.abs(row.modelData.amount) + " " + row.modelData.label
                font.pixelSize: Theme.smallText
                wrapMode: Text.Wrap
            }
            RuleLink {
                id: rule

                anchors.right: parent.right
                anchors.baseline: words.baseline
                table: list.table
                number: row.modelData.rule ?? ""
                text: number
                font.pixelSize: Theme.tinyText
            }
        }
    }
}
