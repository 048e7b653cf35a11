pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic


Rectangle {
    id: panel

    required property Overruling table

    signal pointedAt(string place)

    color: Theme.raised
    border.color: Theme.border
    radius: Theme.radius

    // New lines have no height until they are laid out.
    Timer {
        id: scrollToEnd

        interval: 1
        onTriggered: {
            list.forceLayout();
            if (list.following)
                list.positionViewAtEnd();
        }
    }

    ListView {
        id: list

        property bool following: true

        anchors.fill: parent
        anchors.margins: Theme.gap / 2
        model: panel.table.game.log
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {
            onPressedChanged: list.following = false
        }
        onMovementStarted: following = false
        onCountChanged: {
            following = true;
            scrollToEnd.restart();
        }
        onContentHeightChanged: scrollToEnd.restart()
        onHeightChanged: scrollToEnd.restart()

        delegate: Rectangle {
            id: line

            required property var entry
            readonly property bool isHeading: entry.style === "heading"
            readonly property bool isOverride: entry.style === "override"

            width: ListView.view.width
            height: words.height
            color: isOverride ? Theme.warningWash : entry.style === "roll" ? Theme.rollWash : Theme.clear

            PlainLabel {
                id: words

                width: parent.width - rule.width
                leftPadding: line.isHeading ? 2 : Theme.gap
                topPadding: line.isHeading ? Theme.gap : 1
                bottomPadding: 1
                text: line.isOverride ? qsTr("Override: %1").arg(line.entry.text) : line.entry.text
                color: line.isOverride ? Theme.warning : line.entry.style === "note" ? Theme.quietInk : Theme.ink
                font.pixelSize: Theme.smallText
                font.bold: line.isHeading
                wrapMode: Text.Wrap
            }
            RuleLink {
                id: rule

                objectName: "cited " + number
                anchors.right: parent.right
                table: panel.table
                number: line.entry.rule
                topPadding: words.topPadding
                leftPadding: 4
                rightPadding: 4
                text: number
                font.underline: false
                font.pixelSize: Theme.smallText - 2
            }
            TapHandler {
                onTapped: panel.pointedAt(line.entry.places[line.entry.places.length - 1] ?? "")
            }
        }
    }
}
