pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// An owner types in the charts that only the printed game has.
Sheet {
    id: sheet

    required property GameClient game
    required property var charts
    readonly property var chart: charts[which.chosen] ?? charts[0] ?? null
    // By chart: what has been typed and not yet kept. The headings are the first row and the first column.
    property var drafts: ({})
    property var grid: [[""]]
    property string outcome
    property bool failed: false

    function load(): void {
        const blank = text => text === "?" ? "" : text;
        if (chart && !drafts[chart.id])
            drafts[chart.id] = [["", ...chart.columns], ...Array.from(chart.rows).map((head, row) => [head, ...chart.cells[row]])].map(line => line.map(blank));
        grid = drafts[chart?.id] ?? [[""]];
    }

    function reshape(rows: int, columns: int): void {
        const lines = Array.from({
                length: Math.max(rows, grid.length)
            }, (line, row) => Array.from({
                        length: Math.max(columns, grid[0].length)
                    }, (cell, column) => grid[row]?.[column] ?? ""));
        grid = drafts[chart.id] = lines;
    }

    // Cells that are pasted from a spreadsheet fill the chart from there on.
    function fillIn(row: int, column: int, text: string): void {
        const pasted = String(text).replace(/[\r\n]+$/, "").split(/\r?\n/).map(line => line.split("\t"));
        const several = pasted.length > 1 || pasted[0].length > 1;
        if (several)
            reshape(row + pasted.length, column + Math.max(...pasted.map(line => line.length)));
        pasted.forEach((line, down) => line.forEach((cell, across) => grid[row + down][column + across] = cell));
        if (several)
            reshape(0, 0);
    }

    // A row or a column with nothing in it, not even a heading, is left out.
    function keep(): void {
        const used = grid[0].map((head, column) => column === 0 || grid.some(line => line[column].trim() !== ""));
        const lines = grid.filter((line, row) => row === 0 || line.join("").trim() !== "").map(line => line.filter((cell, column) => used[column]));
        game.attempt({
                op: "type-in",
                seat: game.authorFor(""),
                chart: chart.id,
                columns: lines[0].slice(1),
                rows: lines.slice(1).map(line => line[0]),
                cells: lines.slice(1).map(line => line.slice(1))
            }, reply => {
                failed = !reply.ok;
                outcome = reply.ok ? qsTr("Kept in %1. This game and every new one will use it.").arg(reply.folder) : reply.error;
            });
    }

    title: qsTr("Type in the printed charts")
    width: Math.min(860, parent.width - 4 * Theme.gap)
    onAboutToShow: outcome = ""
    onChartChanged: load()
    Component.onCompleted: load()

    Connections {
        target: sheet.game

        function onBegan(): void {
            sheet.drafts = {};
            sheet.load();
        }
    }
    ChoiceRow {
        id: which

        labels: sheet.charts.map(chart => chart.name)
        onPicked: index => {
            chosen = index;
            sheet.outcome = "";
        }
    }
    Paragraph {
        text: [sheet.chart?.description, qsTr("Leave a cell empty to be asked for it in play. You can paste cells from a spreadsheet.")].filter(part => part).join(" ")
        color: Theme.quietInk
    }
    Grid {
        id: cells

        readonly property real headWidth: 150

        columns: sheet.grid[0].length
        spacing: 2

        Repeater {
            model: sheet.grid.length * cells.columns

            PlainField {
                required property int index
                readonly property int row: Math.floor(index / cells.columns)
                readonly property int column: index % cells.columns

                objectName: `cell ${row} ${column}`
                width: column === 0 ? cells.headWidth : Math.min(130, (sheet.availableWidth - cells.headWidth - 2 * Theme.gap) / (cells.columns - 1) - cells.spacing)
                height: Theme.smallControlHeight + 2
                topPadding: 2
                bottomPadding: 2
                enabled: index > 0
                opacity: enabled ? 1 : 0
                maximumLength: 20000
                text: sheet.grid[row]?.[column] ?? ""
                font.bold: row === 0 || column === 0
                Accessible.name: qsTr("Row %1, column %2").arg(sheet.grid[row]?.[0] ?? "").arg(sheet.grid[0][column] ?? "")
                onTextEdited: sheet.fillIn(row, column, text)
            }
        }
    }
    Paragraph {
        objectName: "outcome"
        text: sheet.outcome
        color: sheet.failed ? Theme.warning : Theme.ink
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "confirm"
            text: qsTr("Keep this chart")
            primary: true
            onClicked: sheet.keep()
        }
        PlainButton {
            objectName: "add row"
            text: qsTr("Add a row")
            onClicked: sheet.reshape(sheet.grid.length + 1, 0)
        }
        PlainButton {
            objectName: "add column"
            text: qsTr("Add a column")
            onClicked: sheet.reshape(0, sheet.grid[0].length + 1)
        }
        PlainButton {
            objectName: "close"
            text: qsTr("Close")
            onClicked: sheet.close()
        }
    }
}
