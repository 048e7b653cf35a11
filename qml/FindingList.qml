pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What in the position breaks a rule. Those that the players have accepted are folded away.
Column {
    id: list

    required property Pointing table
    readonly property GameClient game: table.game
    readonly property int nagging: Array.from(game.status.findings).length
    readonly property int acceptedCount: Array.from(game.status.accepted).length
    readonly property bool wanted: nagging + acceptedCount > 0
    property bool showAccepted: false

    visible: wanted
    spacing: 2

    Repeater {
        model: [...list.game.status.findings, ...(list.showAccepted ? list.game.status.accepted : [])]

        Rectangle {
            id: finding

            required property var modelData
            required property int index
            readonly property bool accepted: index >= list.nagging

            width: list.width
            height: Math.max(words.height, accept.height) + Theme.gap
            color: accepted ? Theme.raised : Theme.warningWash
            radius: Theme.radius

            TapHandler {
                onTapped: list.table.pointedAt(finding.modelData.places, true)
            }
            Column {
                id: words

                x: Theme.gap / 2
                y: Theme.gap / 2
                width: accept.x - Theme.gap

                RuleLink {
                    table: list.table
                    number: finding.modelData.rule
                    font.pixelSize: Theme.smallText
                }
                Paragraph {
                    objectName: "finding"
                    text: finding.modelData.text
                    color: finding.accepted ? Theme.quietInk : Theme.warning
                    font.pixelSize: Theme.smallText
                }
            }
            PlainButton {
                id: accept

                objectName: finding.accepted ? "withdraw" : "accept"
                anchors.right: parent.right
                anchors.top: parent.top
                anchors.margins: Theme.gap / 2
                small: true
                text: finding.accepted ? qsTr("Withdraw") : qsTr("Accept")
                onClicked: list.game.change({
                        op: "accept",
                        finding: finding.modelData.key,
                        withdraw: finding.accepted
                    }, "", null)
            }
        }
    }
    PlainButton {
        objectName: "accepted findings"
        small: true
        visible: list.acceptedCount > 0
        text: qsTr("Accepted findings: %1").arg(list.acceptedCount)
        checked: list.showAccepted
        onClicked: list.showAccepted = !list.showAccepted
    }
}
