pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The things that lie beside a table with no rules: dice, charts, the turn track and a ruler.
Item {
    id: tools

    required property Interaction table
    readonly property GameClient game: table.game
    readonly property var rolled: Array.from(game.module.charts).filter(chart => chart.dice)
    readonly property var printed: Array.from(game.module.charts).filter(chart => chart.printed)

    function stepChoices(): var {
        return Array.from(game.tracks.list()).filter(track => track.advances).map(track => table.choices.editing(qsTr("Next %1").arg(track.name.toLowerCase()), {
                    edit: "advance",
                    track: track.key
                }, ""));
    }

    function rollChoices(): var {
        const dice = Array.from(game.module.dice);
        const lines = (dice.length > 0 ? dice : [{
                    name: qsTr("a die")
                }]).map(one => table.choices.plain(qsTr("Roll %1").arg(one.name), {
                    op: "roll",
                    dice: one.id ?? null
                }));
        return rolled.length === 0 ? lines : lines.concat({
                label: qsTr("Roll on a chart…"),
                run: () => chartSheet.show()
            });
    }

    function allChoices(): var {
        const typing = {
            label: qsTr("Type in the printed charts…"),
            parted: true,
            run: () => typingSheet.show()
        };
        return [...stepChoices(), ...rollChoices(), {
                label: qsTr("Measure a range"),
                key: "R",
                parted: true,
                run: () => table.measureFrom("")
            }, {
                label: qsTr("Point at something"),
                key: ".",
                run: () => table.takeSpot(qsTr("Click what you want to point at."), spot => table.pointAt(spot))
            }, table.choices.plain(qsTr("Clear the moved marks and trails"), {
                    op: "edit",
                    edit: "moved"
                }), ...(printed.length > 0 ? [typing] : [])];
    }

    LazyPopup {
        id: chartSheet

        content: ChartRollSheet {
            parent: tools.table
            table: tools.table
            charts: tools.rolled
        }
    }
    LazyPopup {
        id: typingSheet

        content: PrintedChartSheet {
            parent: tools.table
            game: tools.game
            charts: tools.printed
        }
    }
}
