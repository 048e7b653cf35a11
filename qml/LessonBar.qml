import QtQuick
import Sandtable

// Leads through a lesson's steps, until the learner takes over.
Rectangle {
    id: bar

    required property GameClient game
    // The timeline uses the same keys.
    property bool keysEnabled: !game.timeline.open
    // Whether the game is a lesson that has not been taken over.
    readonly property bool active: steps.length > 0

    property string name
    property var steps: []
    property int index: 0
    readonly property var step: steps[index] ?? null

    signal pointedAt(string place)
    signal ruleRequested(string number)

    function goTo(wanted: int): void {
        if (wanted < 0 || wanted >= steps.length)
            return;
        index = wanted;
        game.lookBack(step.entry);
    }

    function takeOver(): void {
        game.change({
                op: "rewind",
                entry: game.status.pastEntry || step.entry
            }, "", () => steps = []);
    }

    function fetchLesson(fromTheStart: bool): void {
        game.ask({
                op: "lesson"
            }, reply => {
                name = reply.lesson?.name ?? "";
                steps = reply.lesson?.taken_over === false ? reply.lesson.steps : [];
                if (fromTheStart)
                    goTo(0);
            });
    }

    // The timeline can move the table too, and at the present position the learner may simply have played on.
    function followTable(): void {
        const entry = game.status.pastEntry;
        index = Math.max(0, steps.filter(one => entry === 0 || one.entry <= entry).length - 1);
        if (entry === 0)
            fetchLesson(false);
        else if (entry === step.entry && step.place !== "")
            pointedAt(step.place);
    }

    objectName: "lesson bar"
    visible: active
    // As high as its longest text needs, so that the map does not jump from step to step.
    height: active ? words.y + Math.max(words.height, longest.height) + Theme.gap + progress.height : 0
    color: Theme.raised
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Lesson: %1").arg(name)
    Component.onCompleted: if (game.module.name !== "")
        fetchLesson(true)

    Connections {
        target: bar.game

        function onBegan(): void {
            bar.steps = [];
            bar.fetchLesson(true);
        }
        function onViewChanged(): void {
            if (bar.active)
                bar.followTable();
        }
    }
    Shortcut {
        sequences: ["Left", "PgUp"]
        enabled: bar.visible && bar.keysEnabled
        onActivated: bar.goTo(bar.index - 1)
    }
    Shortcut {
        sequences: ["Right", "PgDown"]
        enabled: bar.visible && bar.keysEnabled
        onActivated: bar.goTo(bar.index + 1)
    }

    PlainLabel {
        id: title

        objectName: "lesson title"
        x: 2 * Theme.gap
        anchors.verticalCenter: buttons.verticalCenter
        width: Math.min(implicitWidth, buttons.x - x - Theme.gap)
        text: bar.step?.title ?? ""
        font.pixelSize: Theme.largeText
        font.bold: true
        elide: Text.ElideRight
        Accessible.role: Accessible.Heading
        Accessible.name: text
    }
    PlainLabel {
        anchors.left: title.right
        anchors.right: buttons.left
        anchors.margins: 1.5 * Theme.gap
        anchors.baseline: title.baseline
        visible: implicitWidth <= width
        text: bar.name
        color: Theme.quietInk
        font.italic: true
    }
    Row {
        id: buttons

        x: bar.width - width - Theme.gap
        y: Theme.gap
        spacing: Theme.gap / 2

        PlainLabel {
            objectName: "lesson step"
            anchors.verticalCenter: parent.verticalCenter
            rightPadding: Theme.gap
            text: qsTr("Step %1 of %2").arg(bar.index + 1).arg(bar.steps.length)
            color: Theme.quietInk
        }
        PlainButton {
            objectName: "lesson previous"
            text: qsTr("Previous")
            enabled: bar.index > 0
            onClicked: bar.goTo(bar.index - 1)
        }
        PlainButton {
            id: next

            objectName: "lesson next"
            text: qsTr("Next")
            enabled: bar.index < bar.steps.length - 1
            primary: enabled
            onClicked: bar.goTo(bar.index + 1)
        }
        PlainButton {
            objectName: "take over"
            text: qsTr("Take over from here")
            primary: !next.enabled
            Accessible.description: qsTr("Ends the lesson. You play on from this position, for every side, with random dice.")
            onClicked: bar.takeOver()
        }
    }
    LinkedText {
        id: words

        objectName: "lesson text"
        x: title.x
        y: buttons.y + buttons.height + Theme.gap / 2
        width: Math.min(bar.width - 2 * x, 80 * Theme.text)
        // With the keyboard, it would keep the arrow keys for itself.
        activeFocusOnPress: false
        selectByMouse: false
        text: bar.step?.text ?? ""
        rules: bar.game.module.rules
        onRuleRequested: number => bar.ruleRequested(number)
    }
    LinkedText {
        id: longest

        width: words.width
        visible: false
        text: bar.steps.reduce((found, one) => one.text.length > found.length ? one.text : found, "")
    }
    Rectangle {
        id: progress

        anchors.bottom: parent.bottom
        width: bar.width
        height: 3
        color: Theme.control

        Rectangle {
            width: progress.width * (bar.index + 1) / Math.max(1, bar.steps.length)
            height: progress.height
            color: Theme.primary
        }
    }
}
