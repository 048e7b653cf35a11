pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Dice that have been rolled: each side with its modifiers, and the chart with the cells that were read.
Column {
    id: view

    required property Overruling table
    // Lines of the log that have a `roll`.
    required property var lines
    readonly property GameClient game: table.game
    readonly property var rolls: lines.map(line => line.roll)
    readonly property var chart: Array.from(game.module.charts).find(one => one.id === rolls.map(roll => roll.chart).filter(id => id).pop()) ?? null
    readonly property var main: (chart ? rolls.filter(roll => roll.chart === chart.id) : rolls).slice(-2)

    objectName: "rolls"
    spacing: Theme.gap / 2

    Row {
        spacing: Theme.gap

        Repeater {
            model: view.main

            SideColumn {
                id: side

                required property var modelData

                width: (view.width + Theme.gap) / view.main.length - Theme.gap
                game: view.game
                seat: modelData.seat ?? ""
                title: modelData.title || view.game.seatName(seat)
                keys: modelData.pieces ?? []

                Paragraph {
                    text: side.modelData.text ?? ""
                    font.pixelSize: Theme.smallText
                }

                Row {
                    spacing: Theme.gap / 2

                    Repeater {
                        model: side.modelData.dice

                        Die {
                            required property int modelData

                            value: modelData
                        }
                    }
                    PlainLabel {
                        objectName: "roll result"
                        anchors.verticalCenter: parent.verticalCenter
                        width: side.width - x
                        text: [qsTr("Total %1").arg(side.modelData.total), side.modelData.result].filter(part => part).join(": ")
                        font.bold: true
                        wrapMode: Text.Wrap
                    }
                }
                Modifiers {
                    width: side.width
                    table: view.table
                    modifiers: side.modelData.modifiers
                }
            }
        }
    }
    ChartTable {
        width: view.width
        visible: view.chart !== null
        chart: view.chart
        compact: true
        lit: view.main.filter(roll => roll.row !== null).map(roll => ({
                    row: roll.row,
                    column: roll.column,
                    colour: view.game.seatColour(roll.seat ?? "")
                }))
    }
    Paragraph {
        text: view.lines.filter((line, index) => !view.main.includes(view.rolls[index])).map(line => line.text).join("\n")
        font.pixelSize: Theme.tinyText + 1
    }
}
