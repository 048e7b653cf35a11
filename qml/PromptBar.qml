pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// What the game is waiting for, and the actions that nothing on the table stands for.
Rectangle {
    id: bar

    required property Interaction table
    readonly property var status: table.game.status

    // Room for two lines, so that the map does not jump as prompts come and go.
    implicitHeight: Math.max(56, row.implicitHeight + Theme.gap)
    color: Theme.raised

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.rightMargin: Theme.gap
        spacing: Theme.gap

        Rectangle {
            Layout.fillHeight: true
            implicitWidth: Math.max(84, seatName.implicitWidth + 2 * Theme.gap)
            color: bar.status.actingColour || Theme.desk

            PlainLabel {
                id: seatName

                anchors.centerIn: parent
                text: bar.status.actingName || (bar.status.finished ? qsTr("Game over") : qsTr("By hand"))
                color: Theme.inkOnDark
                font.bold: true
            }
        }
        PlainLabel {
            objectName: "prompt"
            Layout.fillWidth: true
            text: bar.status.prompt
            font.pixelSize: Theme.largeText
            wrapMode: Text.Wrap
        }
        NumberChoice {
            visible: bar.table.numberRange !== null
            value: bar.table.number
            least: bar.table.numberRange?.least ?? 0
            most: bar.table.numberRange?.most ?? 0
            onChosen: value => bar.table.number = value
        }
        Repeater {
            model: bar.status.buttons

            PlainButton {
                required property var modelData

                objectName: ["verb", modelData.verb, modelData.target ?? ""].join(" ").trim()
                text: modelData.label
                onClicked: bar.table.act(modelData)
            }
        }
        PlainButton {
            id: everything

            objectName: "all actions"
            text: qsTr("List")
            Accessible.name: qsTr("List every legal action")
            enabled: Array.from(bar.status.actions).length > 0
            onClicked: bar.table.showMenu(bar.table.actionChoices(bar.status.actions), everything, 0, height)

            PlainToolTip {
                visible: everything.hovered
                text: everything.Accessible.name
            }
        }
    }
}
