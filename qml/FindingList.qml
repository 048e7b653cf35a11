pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// What in the position breaks a rule.
ListView {
    id: list

    required property GameClient game

    signal pointedAt(string place)

    visible: count > 0
    model: game.status.findings
    spacing: 2
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ScrollBar {}

    delegate: Rectangle {
        id: finding

        required property var modelData

        width: ListView.view.width
        height: label.height
        color: Theme.warningWash
        radius: Theme.radius

        PlainLabel {
            id: label

            objectName: "finding"
            width: parent.width
            padding: Theme.gap / 2
            text: qsTr("Rule %1: %2").arg(finding.modelData.rule).arg(finding.modelData.text)
            color: Theme.warning
            font.pixelSize: Theme.smallText
            wrapMode: Text.Wrap
        }
        TapHandler {
            onTapped: list.pointedAt(finding.modelData.places[0] ?? "")
        }
    }
}
