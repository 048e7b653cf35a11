pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// The story of the game. It keeps to its end, or to the entry that is being looked at.
Rectangle {
    id: panel

    required property Pointing table
    readonly property GameClient game: table.game
    readonly property int lookingAt: game.status.pastEntry

    signal rollChosen(int line)

    function follow(): void {
        list.following = true;
        scroll.restart();
    }

    color: Theme.raised
    radius: Theme.radius
    onLookingAtChanged: follow()

    // New lines have no height until they are laid out.
    Timer {
        id: scroll

        interval: 1
        onTriggered: {
            list.forceLayout();
            if (list.following && panel.lookingAt !== 0)
                list.positionViewAtIndex(panel.game.log.linesThrough(panel.lookingAt) - 1, ListView.End);
            else if (list.following)
                list.positionViewAtEnd();
        }
    }

    ListView {
        id: list

        property bool following: true

        anchors.fill: parent
        anchors.topMargin: Theme.gap / 2
        anchors.bottomMargin: Theme.gap / 2
        model: panel.game.log
        clip: true
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Log")
        ScrollBar.vertical: ScrollBar {
            onPressedChanged: list.following = false
        }
        onMovementStarted: following = false
        onCountChanged: panel.follow()
        onContentHeightChanged: scroll.restart()
        onHeightChanged: scroll.restart()

        delegate: LogLine {
            required property var entry
            required property int index

            width: list.width
            table: panel.table
            line: entry
            onChosen: {
                if (entry.roll)
                    panel.rollChosen(index);
            }
        }
    }
}
