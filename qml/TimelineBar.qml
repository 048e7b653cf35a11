import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// Steps through the game. Looking changes nothing; the buttons at its right do.
Rectangle {
    id: bar

    required property Overruling table
    readonly property GameClient game: table.game
    readonly property Timeline timeline: game.timeline
    readonly property bool inPast: game.status.pastEntry !== 0
    readonly property int entry: game.status.pastEntry || timeline.latest
    readonly property bool twoRows: width - stepping.width - deeds.width < 200

    function goTo(step: int): void {
        const wanted = timeline.entryAt(step);
        game.lookBack(step >= timeline.steps - 1 && timeline.stands(wanted) ? 0 : wanted);
    }

    // `field` is where the request takes the player's words.
    function confirm(title: string, text: string, choice: var, field: string, request: var): void {
        request.entry = entry;
        choice.signed = true;
        choice.run = (words, author) => {
            request[field] = words;
            request.seat = author;
            game.change(request, "", null);
        };
        table.tell(title, text, choice);
    }

    visible: timeline.open
    height: visible ? deeds.y + deeds.height + Theme.gap / 2 : 0
    color: Theme.control

    Shortcut {
        sequence: "Left"
        enabled: bar.visible
        onActivated: bar.goTo(bar.timeline.step - 1)
    }
    Shortcut {
        sequence: "Right"
        enabled: bar.visible
        onActivated: bar.goTo(bar.timeline.step + 1)
    }

    Row {
        id: stepping

        x: Theme.gap
        y: Theme.gap / 2
        spacing: Theme.gap / 2

        PlainButton {
            objectName: "step back"
            text: "◀"
            Accessible.name: qsTr("One step back")
            enabled: bar.timeline.step > 0
            onClicked: bar.goTo(bar.timeline.step - 1)
        }
        PlainButton {
            objectName: "step on"
            text: "▶"
            Accessible.name: qsTr("One step on")
            enabled: bar.inPast
            onClicked: bar.goTo(bar.timeline.step + 1)
        }
        PlainButton {
            objectName: "present"
            text: qsTr("Present")
            enabled: bar.inPast
            onClicked: bar.game.lookBack(0)
        }
    }
    Slider {
        id: slider

        objectName: "timeline"

        anchors.left: stepping.right
        anchors.verticalCenter: stepping.verticalCenter
        anchors.margins: Theme.gap
        width: (bar.twoRows ? bar.width : deeds.x) - x - Theme.gap
        height: Theme.controlHeight
        to: Math.max(1, bar.timeline.steps - 1)
        stepSize: 1
        focusPolicy: Qt.NoFocus
        Accessible.name: qsTr("Position in the game")
        onMoved: bar.goTo(Math.round(value))

        Binding on value {
            when: !slider.pressed
            value: bar.timeline.step
            restoreMode: Binding.RestoreNone
        }
    }
    Row {
        id: deeds

        x: bar.width - width - Theme.gap
        y: stepping.y + (bar.twoRows ? stepping.height + Theme.gap / 2 : 0)
        spacing: Theme.gap / 2

        PlainButton {
            objectName: "bookmark"
            text: qsTr("Bookmark…")
            onClicked: bar.confirm(qsTr("Bookmark entry %1").arg(bar.entry), "", {
                    label: qsTr("Bookmark"),
                    hint: qsTr("A name (optional)")
                }, "text", {
                    op: "comment",
                    bookmark: true
                })
        }
        PlainButton {
            objectName: "comment"
            text: qsTr("Comment…")
            onClicked: bar.confirm(qsTr("Comment on entry %1").arg(bar.entry), qsTr("Everyone can read it."), {
                    label: qsTr("Add the comment"),
                    hint: qsTr("Your comment")
                }, "text", {
                    op: "comment"
                })
        }
        PlainButton {
            objectName: "branch"
            text: qsTr("Try from here…")
            onClicked: bar.confirm(qsTr("Try a branch from entry %1").arg(bar.entry), qsTr("Play on from here for as long as you like, and then come back to the game as it now stands, or keep the branch. Dice and cards are real in it, and all of it stays in the record."), {
                    label: qsTr("Try it"),
                    hint: qsTr("A name (optional)")
                }, "name", {
                    op: "branch"
                })
        }
        PlainButton {
            objectName: "rewind"
            text: qsTr("Rewind to here…")
            enabled: bar.inPast && bar.entry !== bar.timeline.latest
            onClicked: bar.confirm(qsTr("Rewind to entry %1").arg(bar.entry), qsTr("The game goes on from here, with new dice and draws. The rewind stays in the log, and what it takes back stays in the history, where you can return to it."), {
                    label: qsTr("Rewind"),
                    hint: qsTr("A note for the record (optional)")
                }, "note", {
                    op: "rewind"
                })
        }
    }
}
