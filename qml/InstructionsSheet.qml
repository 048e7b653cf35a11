pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A seat's standing instructions, and a form for one more.
Sheet {
    id: sheet

    required property GameClient game
    property string seat
    // The reply to "instructions".
    property var known: ({
            instructions: [],
            verbs: [],
            tracks: [],
            things: {}
        })
    readonly property var kinds: [["pass", qsTr("Decline if I have nothing to play")], ["never", qsTr("Never")], ["take", qsTr("Always")], ["ask", qsTr("Ask me")]]
    property int kind: 0
    property bool elsewhere: false
    // Those that it is to last only as long as.
    property var lasting: []
    readonly property var tracks: Array.from(known.tracks)

    function begin(whose: string): void {
        seat = whose;
        lasting = [];
        load();
        open();
    }

    function load(): void {
        game.ask({
                op: "instructions",
                seat: seat
            }, reply => known = reply);
    }

    function give(instructions: var): void {
        game.change({
                op: "instruct",
                seat: seat,
                instructions: instructions
            }, "", () => load());
    }

    function add(): void {
        const instruction = {
            "do": kinds[kind][0],
            "verb": verb.visible ? verb.picked?.id ?? null : null,
            "target": target.visible ? target.picked?.id ?? null : null,
            "while": {}
        };
        instruction[elsewhere ? "away_from" : "at"] = place.picked?.id ?? null;
        for (const track of tracks.filter(one => lasting.includes(one.id)))
            instruction["while"][track.id] = track.value;
        give([...known.instructions, instruction]);
        for (const picker of [verb, target, place])
            picker.pick(null);
    }

    title: qsTr("Standing instructions for %1").arg(game.seatName(seat))
    width: Math.min(700, parent.width - 4 * Theme.gap)

    Paragraph {
        text: qsTr("They answer for you, in this order, so that the game need not wait. Nobody else is shown them. But if it stops only where you hold a card, that tells: bluff with “Ask me”.")
        color: Theme.quietInk
    }
    Repeater {
        model: sheet.known.instructions.length

        Item {
            id: line

            required property int index
            readonly property var instruction: sheet.known.instructions[index] ?? {}

            width: sheet.availableWidth
            height: Math.max(words.height, remove.height)

            PlainLabel {
                id: words

                objectName: "instruction"
                anchors.verticalCenter: parent.verticalCenter
                width: remove.x - Theme.gap
                text: (line.instruction.in_force ? qsTr("%1. %2") : qsTr("%1. %2 (Not in force now.)")).arg(line.index + 1).arg(line.instruction.text ?? "")
                color: line.instruction.in_force ? Theme.ink : Theme.quietInk
                wrapMode: Text.Wrap
            }
            PlainButton {
                id: remove

                objectName: "remove instruction"
                anchors.right: parent.right
                small: true
                text: qsTr("Remove")
                onClicked: sheet.give(Array.from(sheet.known.instructions).filter((one, position) => position !== line.index))
            }
        }
    }
    PlainLabel {
        topPadding: Theme.gap
        text: qsTr("A new one")
        font.bold: true
    }
    ChoiceRow {
        labels: sheet.kinds.map(one => one[1])
        chosen: sheet.kind
        onPicked: index => sheet.kind = index
    }
    NamePicker {
        id: verb

        visible: sheet.kind !== 0
        label: qsTr("Action")
        hint: sheet.kind === 2 ? qsTr("Type part of its name") : qsTr("Any reaction, or type part of an action's name")
        things: Array.from(sheet.known.verbs)
        onPickedChanged: target.pick(null)
    }
    NamePicker {
        id: target

        visible: verb.visible && Boolean(verb.picked?.kind)
        label: qsTr("Which")
        hint: qsTr("Any, or type part of a name")
        things: Array.from(sheet.known.things[verb.picked?.kind ?? ""] ?? [])
    }
    NamePicker {
        id: place

        label: sheet.elsewhere ? qsTr("Except at") : qsTr("At")
        hint: qsTr("Anywhere, or type part of a place's name")
        things: Array.from(sheet.known.things.place ?? [])
    }
    ChoiceRow {
        visible: place.picked !== null
        labels: [qsTr("Only there"), qsTr("Everywhere else")]
        chosen: sheet.elsewhere ? 1 : 0
        onPicked: index => sheet.elsewhere = index === 1
    }
    Flow {
        width: parent.width
        spacing: Theme.gap / 2

        PlainLabel {
            width: 110 - Theme.gap / 2
            height: Theme.smallControlHeight
            visible: sheet.tracks.length > 0
            text: qsTr("Only while")
            verticalAlignment: Text.AlignVCenter
        }
        Repeater {
            model: sheet.tracks

            PlainButton {
                required property var modelData

                objectName: "while " + modelData.id
                small: true
                text: qsTr("%1 is %2").arg(modelData.name).arg(modelData.value)
                checked: sheet.lasting.includes(modelData.id)
                onClicked: sheet.lasting = checked ? sheet.lasting.filter(id => id !== modelData.id) : [...sheet.lasting, modelData.id]
            }
        }
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "add instruction"
            text: qsTr("Add it")
            primary: true
            enabled: !verb.unsettled && !target.unsettled && !place.unsettled && (sheet.kind !== 2 || verb.picked !== null)
            onClicked: sheet.add()
        }
        PlainButton {
            objectName: "close"
            text: qsTr("Close")
            onClicked: sheet.close()
        }
    }
}
