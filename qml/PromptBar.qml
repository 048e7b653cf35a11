pragma ComponentBehavior: Bound
import QtQuick

// What the game is waiting for, and the actions that nothing on the table stands for.
Rectangle {
    id: bar

    required property Interaction table
    readonly property var status: table.game.status
    readonly property var plainActions: Array.from(status.buttons).filter(action => !action.number)

    // Room for two lines, so that the map does not jump as prompts come and go.
    implicitHeight: Math.max(56, prompt.implicitHeight + Theme.gap, buttons.height + Theme.gap)
    color: Theme.raised

    Rectangle {
        id: badge

        width: Math.max(84, seatName.implicitWidth + 2 * Theme.gap)
        height: bar.height
        color: bar.status.actingColour || Theme.desk

        Column {
            id: seatName

            anchors.centerIn: parent

            PlainLabel {
                anchors.horizontalCenter: parent.horizontalCenter
                text: bar.status.pastEntry ? qsTr("Entry %1").arg(bar.status.pastEntry)
                                           : bar.status.actingName || (bar.status.finished ? qsTr("Game over") : qsTr("By hand"))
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
        id: prompt

        objectName: "prompt"
        anchors.left: badge.right
        anchors.right: buttons.left
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: Theme.gap
        text: bar.status.prompt
        font.pixelSize: bar.status.pastEntry ? Theme.text : Theme.largeText
        wrapMode: Text.Wrap
        maximumLineCount: bar.status.pastEntry ? 2 : 10
        elide: Text.ElideRight
    }
    Grid {
        id: buttons

        readonly property int letters: bar.plainActions.reduce((sum, action) => sum + action.label.length, 0)

        anchors.right: everything.left
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: Theme.gap
        // Long labels take two rows, to leave the prompt its room.
        columns: letters > 70 ? Math.ceil(bar.plainActions.length / 2) : bar.plainActions.length + 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap / 2

        PlainButton {
            readonly property string verb: bar.table.numberActions[0]?.verb ?? ""

            objectName: "verb " + verb
            visible: verb !== ""
            text: verb.charAt(0).toUpperCase() + verb.slice(1).replace(/-/g, " ") + "…"
            onClicked: bar.table.act(bar.table.numberActions[0])
        }
        PlainButton {
            objectName: "show roll"
            visible: bar.status.question.seat !== undefined
            text: qsTr("Roll…")
            primary: true
            onClicked: bar.table.showRoll()
        }
        Repeater {
            model: bar.plainActions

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
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: Theme.gap
        text: qsTr("List")
        Accessible.name: qsTr("List every legal action, and the buttons that are not on offer")
        enabled: Array.from(bar.status.actions).length > 0
        onClicked: bar.table.inquire({}, inquiry => bar.table.showMenu(bar.table.actionChoices(bar.status.actions).concat(bar.table.choices.refusals(inquiry)), everything, 0, height))

        PlainToolTip {
            visible: everything.hovered && !bar.table.menuIsOpen
            text: everything.Accessible.name
        }
    }
}
