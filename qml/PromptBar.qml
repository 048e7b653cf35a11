pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// What the game is waiting for, and the actions that nothing on the table stands for.
Rectangle {
    id: bar

    required property Interaction table
    required property TableTools tools
    // The buttons go beside the prompt, and not under it.
    required property bool oneRow
    readonly property GameClient game: table.game
    readonly property var status: game.status
    // With nobody on turn, the seat that a roll would be put down to. Otherwise null.
    readonly property var handSeat: (status.mode === "manual" || (game.module.hasMenus && !status.covered)) && status.pastEntry === 0 && !status.finished ? Array.from(game.module.seats).find(one => one.id === game.authorFor("")) ?? null : null
    readonly property bool computerThinks: game.computer.progress > 0
    readonly property string computerPrompt: !game.computer.due ? "" : game.computer.paused ? qsTr("The computer is paused.") : computerThinks ? qsTr("The computer is thinking…") : game.computer.atWork ? qsTr("The computer is playing.") : ""
    readonly property var choices: {
        const choice = (name, label, run, primary) => ({
                name: name,
                label: label,
                run: run,
                primary: primary
            });
        const all = [];
        const places = Array.from(game.journey.places);
        const numbered = table.numberActions[0];
        const sitting = game.module.hasOrders ? "%1" : game.module.hasMenus ? qsTr("Play as %1") : qsTr("Look as %1");
        if (game.computer.due && (game.computer.atWork || game.computer.paused))
            all.push(choice("pause", game.computer.paused ? qsTr("Let it go on") : qsTr("Pause"), () => game.computer.paused = !game.computer.paused, game.computer.paused));
        if (computerThinks)
            all.push(choice("move now", qsTr("Move now"), () => game.computer.hurry(), false));
        if (game.journey.canResume)
            all.push(choice("go on", qsTr("Go on to %1").arg(game.site(places.pop() ?? "").name), () => game.journey.resume(), true));
        if (numbered)
            all.push(choice("verb " + numbered.verb, qsTr("%1…").arg(numbered.short ?? numbered.label), () => table.act(numbered), true));
        if (status.question.seat !== undefined)
            all.push(choice("show roll", qsTr("Roll…"), () => table.showRoll(), true));
        for (const action of Array.from(status.buttons).filter(one => !one.number))
            all.push(choice(["verb", action.verb, action.target ?? ""].join(" ").trim(), action.label, () => table.act(action), false));
        all.push(...table.orders.buttons());
        if (status.mode === "manual" && status.pastEntry === 0)
            all.push(...[...tools.stepChoices(), ...tools.rollChoices()].slice(0, 5).map(line => choice("tool " + line.label, line.label, line.run, false)));
        // With no hand to turn over, this is how a player comes to see what he has concealed.
        if (!game.module.hasHands && status.shared && table.orders.step === null && (game.module.hasSecrets || game.module.hasMenus || !status.hasRules))
            all.push(...(status.covered ? Array.from(status.ownSeats).map(id => choice("show " + id, sitting.arg(game.seatName(id)), () => game.sit(id), game.module.hasOrders && Array.from(status.awaited).includes(id))) : [choice("cover", qsTr("Leave the screen"), () => game.sit(""), false)]));
        if (table.preferences.hand === "folded" && game.module.hasHands)
            all.push(choice("unfold hand", qsTr("Hand ▴"), () => table.preferences.hand = "docked", false));
        return all;
    }

    function seatChoices(): var {
        const present = Array.from(status.seatsAtScreen);
        return Array.from(game.module.seats).filter(one => present.length === 0 || present.includes(one.id) || (game.module.hasMenus && !status.apart)).map(one => ({
                    label: qsTr("Play as %1").arg(one.name),
                    ticked: one.id === handSeat.id,
                    run: () => present.length === 0 || present.includes(one.id) ? game.actAs(one.id) : game.sit(one.id)
                }));
    }

    implicitHeight: (oneRow ? Math.max(prompt.height, buttons.height) : prompt.height + buttons.height + Theme.gap / 2) + 1.5 * Theme.gap
    color: Theme.raised

    Rectangle {
        id: badge

        width: Math.max(70, seat.implicitWidth + 2 * Theme.gap)
        height: bar.height
        color: bar.status.actingColour || bar.handSeat?.colour || Theme.deskHover

        AbstractButton {
            objectName: "act as"
            anchors.fill: parent
            enabled: bar.handSeat !== null
            focusPolicy: Qt.TabFocus
            Accessible.name: qsTr("Choose who rolls and points")
            onClicked: bar.table.showMenu(bar.seatChoices(), badge, 0, 0)
        }
        Column {
            id: seat

            anchors.centerIn: parent

            Heading {
                anchors.horizontalCenter: parent.horizontalCenter
                text: bar.status.pastEntry ? (bar.table.inLesson ? qsTr("Lesson") : qsTr("Entry %1").arg(bar.status.pastEntry))
                                           : bar.status.actingName || (bar.status.finished ? qsTr("Game over") : bar.handSeat?.name ?? (bar.game.module.hasMenus ? qsTr("Watching") : bar.game.module.hasOrders ? qsTr("Orders") : qsTr("By hand")))
                color: Theme.inkOnDark
                font.pixelSize: Theme.largeText + 1
            }
            PlainLabel {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(implicitWidth, 110)
                visible: text !== ""
                text: bar.handSeat ? (bar.table.commands.active ? qsTr("change side ▾") : qsTr("by hand ▾")) : bar.status.actingPlayer
                color: Theme.inkOnDark
                elide: Text.ElideRight
                font.pixelSize: Theme.tinyText
            }
        }
    }
    ProgressLine {
        objectName: "thinking"
        x: badge.width
        width: bar.width - x
        progress: bar.game.computer.progress
    }
    PlainLabel {
        id: prompt

        objectName: "prompt"
        x: badge.width + Theme.gap
        y: Math.round(bar.oneRow ? (bar.height - height) / 2 : (buttons.y - height) / 2)
        width: (bar.oneRow ? buttons.x : bar.width) - x - Theme.gap
        text: bar.table.inLesson && bar.status.pastEntry ? qsTr("Step through the lesson above the map, or take over and play.") : bar.computerPrompt || bar.table.orders.prompt || bar.status.prompt
        font.pixelSize: bar.status.pastEntry ? Theme.smallText : bar.width > 700 ? Theme.largeText : Theme.text + 1
        wrapMode: Text.Wrap
        maximumLineCount: bar.status.pastEntry ? (bar.oneRow ? 2 : 3) : 10
        elide: Text.ElideRight
        Accessible.role: Accessible.AlertMessage
    }
    Flow {
        id: buttons

        x: bar.oneRow ? everything.x - width - Theme.gap : prompt.x
        y: bar.height - height - Theme.gap
        width: bar.oneRow ? Math.min(bar.width * 0.6, bar.choices.reduce((sum, choice) => sum + metrics.advanceWidth(choice.label) + 34, 0)) : everything.x - prompt.x - Theme.gap / 2
        height: Math.max(implicitHeight, Theme.controlHeight)
        spacing: Theme.gap / 2
        enabled: !bar.table.orders.settling

        FontMetrics {
            id: metrics

            font.family: Theme.textFont
            font.pixelSize: Theme.text
        }
        Repeater {
            model: bar.choices.length

            PlainButton {
                id: button

                required property int index
                readonly property var choice: bar.choices[index] ?? {}

                objectName: choice.name ?? ""
                text: choice.label ?? ""
                primary: choice.primary ?? false
                leftPadding: 17
                onClicked: choice.run()

                PlainLabel {
                    x: 5
                    y: 2
                    visible: button.index < 9
                    text: button.index + 1
                    color: button.primary ? Theme.quietInkOnDark : Theme.quietInk
                    font.pixelSize: Theme.tinyText - 1
                    Accessible.ignored: true
                }
                Shortcut {
                    sequence: String(button.index + 1)
                    enabled: button.visible && button.enabled && button.index < 9
                    onActivated: button.clicked()
                }
            }
        }
    }
    PlainButton {
        id: everything

        objectName: "all actions"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        flat: true
        text: qsTr("List")
        hint: qsTr("Every legal action, and the buttons that are not on offer")
        visible: bar.status.hasRules && !bar.game.module.hasMenus && !bar.game.module.hasOrders
        enabled: Array.from(bar.status.actions).length > 0
        onClicked: bar.table.inquire({}, inquiry => bar.table.showMenu(bar.table.actionChoices(bar.status.actions).concat(bar.table.choices.refusals(inquiry)), everything, 0, height))
    }
}
