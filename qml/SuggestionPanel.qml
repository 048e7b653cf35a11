pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What the computer would do, and why.
Column {
    id: panel

    required property Interaction table
    readonly property Suggestion suggestion: table.game.suggestion
    readonly property var steps: Array.from(suggestion.steps)
    readonly property bool thinking: suggestion.progress > 0
    readonly property bool wanted: (thinking || steps.length > 0) && !table.game.status.covered

    function nameOf(step: var): string {
        return (step.kind === "place" ? table.game.site(step.target) : table.game.piece(step.target ?? ""))?.name ?? "";
    }

    // A run of one verb reads as one line, with a list.
    function inWords(): string {
        const runs = [];
        for (const step of steps) {
            if (runs[runs.length - 1]?.[0].verb !== step.verb || !nameOf(step))
                runs.push([]);
            runs[runs.length - 1].push(step);
        }
        const lines = runs.map(run => run[0].label.replace(nameOf(run[0]), () => run.map(step => nameOf(step)).join(", ")));
        return lines.map((line, index) => (lines.length > 1 ? `${index + 1}. ` : "") + line).join("\n");
    }

    objectName: "suggestion"
    visible: wanted
    spacing: Theme.gap / 2
    bottomPadding: Theme.gap

    TitleRow {
        text: panel.thinking ? qsTr("Thinking…") : qsTr("A suggestion")
        closerName: "close suggestion"
        onClosed: panel.suggestion.dismiss()
    }
    ProgressLine {
        width: panel.width
        progress: panel.suggestion.progress
    }
    Paragraph {
        objectName: "reason"
        text: panel.thinking ? "" : panel.suggestion.reason
    }
    Paragraph {
        objectName: "suggested steps"
        text: panel.inWords()
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
    PlainButton {
        objectName: panel.thinking ? "suggest now" : "follow suggestion"
        small: true
        text: panel.thinking ? qsTr("Answer now") : qsTr("Play it")
        onClicked: panel.thinking ? panel.suggestion.hurry() : panel.suggestion.follow()
    }
}
