pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// Every entry in order of time. Those that no longer lead to the present are set in and greyed.
Rectangle {
    id: panel

    required property GameClient game
    readonly property Timeline timeline: game.timeline
    readonly property int shown: game.status.pastEntry || timeline.latest
    property bool marksOnly: false

    color: Theme.raised
    border.color: Theme.border
    radius: Theme.radius
    onShownChanged: scroll.restart()
    onMarksOnlyChanged: scroll.restart()
    onVisibleChanged: scroll.restart()

    // New rows have no height until they are laid out.
    Timer {
        id: scroll

        interval: 1
        onTriggered: {
            list.forceLayout();
            if (!panel.marksOnly)
                list.positionViewAtIndex(panel.shown - 1, ListView.Contain);
        }
    }

    Row {
        id: tabs

        x: Theme.gap / 2
        y: Theme.gap / 2
        spacing: Theme.gap / 2

        PlainButton {
            height: 24
            text: qsTr("Every entry")
            checked: !panel.marksOnly
            onClicked: panel.marksOnly = false
        }
        PlainButton {
            objectName: "marks only"
            height: 24
            text: qsTr("Bookmarks and overrides")
            checked: panel.marksOnly
            onClicked: panel.marksOnly = true
        }
    }
    ListView {
        id: list

        anchors.fill: parent
        anchors.margins: Theme.gap / 2
        anchors.topMargin: tabs.height + Theme.gap
        model: panel.marksOnly ? panel.timeline.marks : panel.timeline.entries
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {}

        delegate: Rectangle {
            id: row

            required property var entry
            // Each names `latest`, so that it is worked out again after every new entry.
            readonly property bool stands: panel.timeline.latest > 0 && (panel.timeline.stands(entry.about ?? entry.entry) || (!entry.play && !entry.about))
            readonly property bool bookmarked: panel.timeline.latest > 0 && panel.timeline.isBookmarked(entry.about ?? entry.entry)

            objectName: "entry " + entry.entry
            width: ListView.view.width
            height: words.height
            color: entry.style === "override" ? Theme.warningWash : entry.style === "roll" ? Theme.rollWash : Theme.clear
            border.color: entry.entry === panel.shown ? Theme.chosen : Theme.clear
            border.width: 2

            PlainLabel {
                id: number

                width: 48
                topPadding: 3
                text: (row.bookmarked ? "★ " : "") + row.entry.entry
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
                horizontalAlignment: Text.AlignRight
            }
            PlainLabel {
                id: words

                x: number.width + (row.stands ? 1 : 3) * Theme.gap
                width: row.width - x - Theme.gap
                topPadding: 3
                bottomPadding: 3
                text: row.entry.text
                opacity: row.stands ? 1 : 0.55
                color: row.entry.style === "override" ? Theme.warning : Theme.ink
                font.pixelSize: Theme.smallText
                font.bold: row.entry.style === "heading"
                font.italic: row.entry.about !== undefined
                wrapMode: Text.Wrap
                maximumLineCount: 12
                elide: Text.ElideRight
            }
            TapHandler {
                onTapped: panel.game.lookBack(row.entry.about ?? row.entry.entry)
            }
        }
    }
}
