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

            Column {
                id: seatName

                anchors.centerIn: parent

                PlainLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: bar.status.actingName || (bar.status.finished ? qsTr("Game over") : qsTr("By hand"))
                    color: Theme.inkOnDark
                    font.bold: true
                }
                PlainLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: Math.min(implicitWidth, 140)
                    visible: text !== ""
                    text: bar.status.actingPlayer
                    color: Theme.inkOnDark
                    elide: Text.ElideRight
                    font.pixelSize: Theme.smallText
                }
            }
        }
        PlainLabel {
            objectName: "prompt"
            Layout.fillWidth: true
            text: bar.status.prompt
            font.pixelSize: Theme.largeText
            wrapMode: Text.Wrap
        }
        Flow {
            // One row if that leaves the prompt enough room.
            readonly property real rowWidth: Array.from(children).reduce((sum, button) => sum + (button.visible && button.width > 0 ? button.width + spacing : 0), 0)

            Layout.preferredWidth: Math.min(rowWidth, 0.55 * bar.width)
            spacing: Theme.gap / 2

            PlainButton {
                readonly property string verb: bar.table.numberActions[0]?.verb ?? ""

                objectName: "verb " + verb
                visible: verb !== ""
                text: verb.charAt(0).toUpperCase() + verb.slice(1).replace(/-/g, " ") + "…"
                onClicked: bar.table.act(bar.table.numberActions[0])
            }
            Repeater {
                model: Array.from(bar.status.buttons).filter(action => !action.number)

                PlainButton {
                    required property var modelData

                    objectName: ["verb", modelData.verb, modelData.target ?? ""].join(" ").trim()
                    text: modelData.label
                    onClicked: bar.table.act(modelData)
                }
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
