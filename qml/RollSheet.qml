pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A roll with its column and modifiers: one that is about to be made, or one to be changed afterwards.
Sheet {
    id: sheet

    required property GameClient game
    // A view's "question", or the reply to "questions".
    property var roll: ({})
    property var values: ({})
    readonly property bool amending: roll.at !== undefined
    readonly property var questions: Array.from(roll.questions ?? [])
    readonly property var die: amending ? null : questions.find(one => one.waiting && one.ask === "die") ?? null
    readonly property var adjustable: questions.filter(one => amending ? !one.waiting : one.waiting && one.ask !== "die")
    readonly property bool hasDice: questions.some(one => one.ask === "die")
    readonly property int faces: die ? die.most - die.least + 1 : 0
    readonly property bool realDice: Array.from(game.status.realDice).includes(roll.seat)
    readonly property int sum: adjustable.reduce((total, one) => total + (one.ask === "modifier" ? valueFor(one) : 0), 0)

    function show(given: var): void {
        // What was entered for a die survives a look at the table.
        if (amending || JSON.stringify(given) !== JSON.stringify(roll))
            forget();
        roll = given;
        author.reset();
        open();
        if (die)
            typed.forceActiveFocus();
    }

    function forget(): void {
        values = {};
        note.text = typed.text = "";
    }

    function valueFor(question: var): int {
        return values[question.number] ?? question.answer;
    }

    function set(question: var, value: int): void {
        const changed = Object.assign({}, values);
        changed[question.number] = value;
        if (value === question.answer)
            delete changed[question.number];
        values = changed;
    }

    function send(request: var): void {
        const common = {
            values: values,
            note: note.text.trim()
        };
        game.change(Object.assign(common, request), "", null);
        close();
        forget();
    }

    function amend(): void {
        if (Object.keys(values).length > 0)
            send({
                    op: "amend",
                    seat: author.seat,
                    entry: roll.at
                });
    }

    function answer(rest: bool): void {
        if (typed.text !== "" && !typed.acceptableInput)
            return;
        if (typed.text !== "")
            set(die, Number(typed.text));
        send({
                op: "answer",
                seat: roll.seat,
                rest: rest
            });
    }

    function rolled(face: int): void {
        typed.text = face;
        answer(false);
    }

    title: die ? qsTr("%1: roll for %2").arg(game.seatName(die.seat)).arg(die.label) : hasDice ? qsTr("Change the roll") : qsTr("Change what succeeded")

    Paragraph {
        text: Array.from(sheet.roll.lines ?? []).filter(line => !sheet.amending || line.style === "roll").slice(-6).map(line => line.text).join("\n")
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
    Column {
        width: parent.width
        spacing: 2

        Repeater {
            model: sheet.adjustable

            QuestionRow {
                required property var modelData

                width: sheet.availableWidth
                question: modelData
                byItself: !sheet.hasDice
                seatName: sheet.game.seatName(modelData.seat ?? "")
                value: sheet.valueFor(modelData)
                onStepped: to => sheet.set(modelData, to)
            }
        }
    }
    Paragraph {
        text: {
            if (!sheet.amending)
                return qsTr("Added to the die: %1").arg((sheet.sum > 0 ? "+" : "") + sheet.sum);
            const again = sheet.hasDice ? qsTr("The action is run again with the same dice. Results are looked up afresh, unless you change them.") : qsTr("What you change stands, and the rest is worked out again round it.");
            return sheet.roll.decisions_since > 0 ? qsTr("%1 Later decisions that are taken back: %2.").arg(again).arg(sheet.roll.decisions_since) : again;
        }
    }
    AuthorChooser {
        id: author

        visible: sheet.amending
        game: sheet.game
    }
    PlainField {
        id: note

        objectName: "roll note"
        width: parent.width
        hint: qsTr("A note for the record (optional)")
        onAccepted: sheet.amending ? sheet.amend() : sheet.answer(false)
    }
    Flow {
        width: parent.width
        visible: sheet.die !== null
        spacing: Theme.gap / 2

        PlainLabel {
            height: Theme.controlHeight
            rightPadding: Theme.gap
            text: qsTr("A real die shows")
            verticalAlignment: Text.AlignVCenter
        }
        Repeater {
            model: sheet.faces <= 12 ? sheet.faces : 0

            PlainButton {
                required property int index
                readonly property int face: (sheet.die?.least ?? 1) + index

                objectName: "face " + face
                text: face
                primary: sheet.realDice
                onClicked: sheet.rolled(face)
            }
        }
        PlainField {
            id: typed

            width: 90
            hint: qsTr("or type it")
            validator: IntValidator {
                bottom: sheet.die?.least ?? 0
                top: sheet.die?.most ?? 0
            }
            Keys.onReturnPressed: {
                if (text !== "" || !sheet.realDice)
                    sheet.answer(false);
            }
        }
        PlainLabel {
            height: Theme.controlHeight
            visible: typed.text !== "" && !typed.acceptableInput
            text: qsTr("This die shows %1 to %2.").arg(sheet.die?.least).arg(sheet.die?.most)
            color: Theme.warning
            verticalAlignment: Text.AlignVCenter
        }
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "roll"
            visible: !sheet.amending
            text: typed.text !== "" ? qsTr("Use that die") : sheet.realDice ? qsTr("Let the computer roll") : qsTr("Roll")
            primary: !sheet.realDice
            onClicked: sheet.answer(false)
        }
        PlainButton {
            objectName: "roll the rest"
            visible: !sheet.amending && sheet.game.status.mode === "assisted"
            text: qsTr("Roll this and the rest")
            onClicked: sheet.answer(true)
        }
        PlainButton {
            objectName: "amend"
            visible: sheet.amending
            enabled: Object.keys(sheet.values).length > 0
            text: qsTr("Change it")
            primary: true
            onClicked: sheet.amend()
        }
        PlainButton {
            text: sheet.amending ? qsTr("Cancel") : qsTr("Look at the table")
            onClicked: sheet.close()
        }
    }
}
