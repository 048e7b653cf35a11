pragma ComponentBehavior: Bound
import QtQuick

// One of a module's charts, set like a printed play-aid. It fits whatever width it is given.
Rectangle {
    id: table

    // As in game.module.charts; null draws nothing.
    required property var chart
    // Each has a `row` and a `column`, counted from 0, and a `colour`.
    property var lit: []
    // Small type and no description, for a side panel.
    property bool compact: false
    // Those of game.module.rules that the description may link to.
    property var rules: []

    readonly property int textSize: compact ? Theme.smallText : Theme.text
    readonly property int margin: compact ? 3 : Theme.gap
    readonly property int rowHeight: textSize + (compact ? 7 : 12)
    // The columns' headings first, and in each row its own heading first.
    readonly property var grid: chart ? [["", ...chart.columns].map(asHeading), ...Array.from(chart.rows).map((head, row) => [asHeading(head), ...Array.from(chart.cells[row]).map(asCell)])] : [[""]]
    readonly property real naturalWidth: sum(widthsOf(grid)) + 2 * border.width
    // Where room is short, a heading such as 13–16 takes two lines.
    readonly property bool cramped: width < naturalWidth - 1
    readonly property var lines: cramped ? [grid[0].map(head => head.replace(/(–| )/, "$1\n")), ...grid.slice(1)] : grid
    readonly property var widths: stretched(widthsOf(lines))

    signal ruleRequested(string number)

    function asCell(text: var): var {
        return String(text).replace(/(\d)-(?=\d)/g, "$1–").replace(/^-(?=\d)/, "−").replace(/\//g, " / ");
    }

    // A heading is often an id, such as "fort-capacity".
    function asHeading(text: var): var {
        return asCell(text).replace(/-/g, " ").replace(/^./, first => first.toUpperCase());
    }

    function sum(numbers: var): real {
        return numbers.reduce((total, one) => total + one, 0);
    }

    function widthsOf(rows: var): var {
        const widthOf = text => Math.max(...text.split("\n").map(line => metrics.advanceWidth(line)));
        return rows[0].map((head, column) => Math.ceil(Math.max(metrics.font.pixelSize, ...rows.map(row => widthOf(row[column])))) + 2 * margin);
    }

    // Spare room goes to the narrowest columns. In whole pixels, or the rules between them would blur.
    function stretched(wanted: var): var {
        const room = width - 2 * border.width;
        let narrowest = 0;
        while (sum(wanted.map(one => Math.max(one, narrowest))) < room)
            ++narrowest;
        const evened = wanted.map(one => Math.max(one, narrowest));
        const exact = evened.map(one => one * room / sum(evened));
        return exact.map((one, column) => Math.round(sum(exact.slice(0, column + 1))) - Math.round(sum(exact.slice(0, column))));
    }

    objectName: "chart " + (chart?.id ?? "")
    implicitWidth: Math.max(330, naturalWidth + 2 * Theme.gap * grid[0].length)
    implicitHeight: chart ? body.height + 2 * border.width : 0
    color: Theme.raised
    border.color: Theme.quietInk
    Accessible.role: Accessible.Table
    Accessible.name: chart?.name ?? ""

    FontMetrics {
        id: metrics

        font.family: title.font.family
        font.pixelSize: table.textSize
        font.bold: true
    }
    Column {
        id: body

        x: table.border.width
        y: table.border.width
        width: table.width - 2 * table.border.width
        visible: Boolean(table.chart)

        Rectangle {
            width: body.width
            height: table.rowHeight + (table.compact ? 0 : 4)
            color: Theme.primary

            PlainLabel {
                id: title

                anchors.fill: parent
                text: table.chart?.name ?? ""
                color: Theme.inkOnDark
                font.pixelSize: table.textSize
                font.bold: true
                font.capitalization: Font.AllUppercase
                font.letterSpacing: 1
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
        }
        Repeater {
            model: table.lines.length

            Row {
                id: line

                required property int index
                readonly property var texts: table.lines[index] ?? []
                readonly property bool lit: table.lit.some(one => one.row === index - 1)

                height: table.rowHeight + (texts.some(text => text.includes("\n")) ? table.textSize : 0)

                Repeater {
                    model: line.texts.length

                    Rectangle {
                        id: cell

                        required property int index
                        readonly property bool heading: index === 0 || line.index === 0
                        readonly property bool inLitColumn: table.lit.some(one => one.column === index - 1)
                        readonly property var lights: table.lit.filter(one => one.row === line.index - 1 && one.column === index - 1)
                        readonly property bool lit: lights.length > 0

                        objectName: lit ? "lit cell" : ""
                        width: table.widths[index] ?? 0
                        height: line.height
                        border.color: lights[1]?.colour ?? Theme.clear
                        border.width: lights.length > 1 ? 3 : 0
                        color: lit ? lights[0].colour : heading ? Theme.control : line.index % 2 === 0 ? Theme.panel : Theme.raised
                        Accessible.role: !heading ? Accessible.Cell : index === 0 ? Accessible.RowHeader : Accessible.ColumnHeader
                        Accessible.name: heading ? words.text : qsTr("%1, column %2: %3").arg(line.texts[0]).arg(table.grid[0][index]).arg(words.text)
                        Accessible.selected: lit

                        Rectangle {
                            anchors.fill: parent
                            visible: !cell.lit && (line.lit || cell.inLitColumn)
                            color: Theme.chosen
                            opacity: cell.heading ? 0.5 : 0.25
                        }
                        Rectangle {
                            width: 1
                            height: cell.height
                            visible: cell.index > 0
                            color: cell.index === 1 ? Theme.quietInk : Theme.border
                            opacity: cell.index === 1 ? 1 : 0.5
                        }
                        Rectangle {
                            width: cell.width
                            height: 1
                            visible: line.index === 1
                            color: Theme.quietInk
                        }
                        PlainLabel {
                            id: words

                            readonly property bool worded: cell.index === 0 && /[a-z]/i.test(text)

                            anchors.fill: parent
                            leftPadding: worded ? table.margin : 1
                            text: line.texts[cell.index] ?? ""
                            color: cell.lit ? Theme.inkOnDark : !cell.heading && text === "0" ? Theme.quietInk : Theme.ink
                            font.pixelSize: table.textSize
                            font.bold: cell.heading || cell.lit
                            fontSizeMode: Text.HorizontalFit
                            minimumPixelSize: 7
                            lineHeight: text.includes("\n") ? 0.85 : 1
                            horizontalAlignment: worded ? Text.AlignLeft : Text.AlignHCenter
                            verticalAlignment: Text.AlignVCenter
                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
        Rectangle {
            width: body.width
            height: 1
            visible: description.visible
            color: Theme.border
        }
        LinkedText {
            id: description

            width: body.width
            padding: Theme.gap
            visible: !table.compact && text !== ""
            text: table.chart?.description ?? ""
            color: Theme.quietInk
            font.pixelSize: Theme.smallText
            font.italic: true
            rules: table.rules
            onRuleRequested: number => table.ruleRequested(number)
        }
    }
}
