pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What has happened since a returning player last decided anything, in words and replayed on the map.
Column {
    id: catchUp

    required property Interaction table
    readonly property GameClient game: table.game
    // The entries that wrote these lines are replayed. They stay until the game goes on.
    property var lines: []
    property int since: 0
    property int shownAt: 0
    property var toReplay: []
    readonly property bool wanted: lines.length > 0 && !table.inLesson
    readonly property bool logIsShown: table.preferences.panel !== "folded" && table.preferences.tab === "log" && !game.timeline.open

    function gather(seat: string): void {
        const entry = game.status.entry;
        game.ask({
                op: "history",
                since: Math.max(0, entry - 300)
            }, reply => {
                const own = reply.rows.filter(row => row.author === seat && row.play).pop();
                since = own?.entry ?? reply.rows[0]?.entry ?? entry;
                shownAt = entry;
                lines = reply.rows.some(row => row.entry > since && row.kind !== "computer") ? Array.from(game.log.linesAfter(since)) : [];
            });
    }

    function replay(): void {
        toReplay = [...new Set([since, ...lines.map(line => line.entry)]), 0];
        step.interval = 1;
    }

    function stop(): void {
        toReplay = [];
        if (game.status.pastEntry !== 0 && !game.timeline.open)
            game.lookBack(0);
    }

    function dismiss(): void {
        if (toReplay.length > 0)
            stop();
        lines = [];
    }

    objectName: "catch-up"
    visible: wanted
    spacing: Theme.gap / 2

    Binding {
        target: catchUp.table
        property: "newsSince"
        value: catchUp.wanted ? catchUp.since : 0
    }
    Connections {
        target: catchUp.game

        function onReturned(seat: string): void {
            // A game with no file is an author's, laid out a moment ago. One of orders shows its last results.
            if (catchUp.game.file !== "" && !catchUp.game.module.hasOrders)
                catchUp.gather(seat);
        }
        function onViewChanged(): void {
            if (catchUp.lines.length > 0 && (catchUp.game.status.entry !== catchUp.shownAt || catchUp.game.status.covered))
                catchUp.dismiss();
        }
        function onBegan(): void {
            catchUp.lines = catchUp.toReplay = [];
        }
    }
    Timer {
        id: step

        running: catchUp.toReplay.length > 0 && !catchUp.game.motion.moving
        repeat: true
        onTriggered: {
            const entry = catchUp.toReplay[0];
            // Long enough to read.
            interval = 200 + 14 * Math.min(160, catchUp.lines.filter(line => line.entry === entry).reduce((sum, line) => sum + line.text.length, 0));
            catchUp.toReplay = catchUp.toReplay.slice(1);
            catchUp.game.lookBack(entry);
        }
    }

    TitleRow {
        text: qsTr("Since your last decision")
        closerName: "close catch-up"
        onClosed: catchUp.dismiss()
    }
    Paragraph {
        text: catchUp.logIsShown ? qsTr("The lines marked in amber in the log are new.") : ""
        font.pixelSize: Theme.smallText
    }
    ListView {
        objectName: "news"
        width: catchUp.width
        height: Math.min(contentHeight, 170)
        visible: !catchUp.logIsShown
        model: visible ? catchUp.lines : []
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        delegate: LogLine {
            required property var modelData

            width: catchUp.width
            table: catchUp.table
            line: modelData
        }
    }
    Row {
        spacing: Theme.gap / 2

        PlainButton {
            objectName: "replay"
            small: true
            text: catchUp.toReplay.length > 0 ? qsTr("Skip to the present") : qsTr("Replay it on the map")
            onClicked: catchUp.toReplay.length > 0 ? catchUp.stop() : catchUp.replay()
        }
        PlainButton {
            objectName: "step through"
            small: true
            text: qsTr("Step through it")
            onClicked: {
                catchUp.toReplay = [];
                catchUp.game.timeline.open = true;
                catchUp.game.lookBack(catchUp.since);
            }
        }
    }
}
