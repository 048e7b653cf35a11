pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The exact odds of a fight or a roll, and what they rest on.
Column {
    id: view

    required property Overruling table
    required property var forecast
    property bool titled: false
    property string caption
    property bool sidesShown: true
    readonly property var sides: sidesShown ? Array.from(forecast.sides ?? []) : []
    readonly property var outcomes: Array.from(forecast.outcomes ?? [])
    readonly property var groups: [...new Set(outcomes.map(outcome => outcome.group))]

    function share(outcome: var): string {
        return qsTr("%1%").arg(Math.round(100 * outcome.chances / outcome.out_of));
    }

    function spreadOf(group: string): string {
        const parts = outcomes.filter(outcome => outcome.group === group && outcome.chances > 0).map(outcome => qsTr("%1 (%2)").arg(outcome.text).arg(share(outcome)));
        return qsTr("%1: %2").arg(group).arg(parts.join(", "));
    }

    objectName: "forecast"
    spacing: Theme.gap / 2

    Paragraph {
        text: view.caption
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
    Paragraph {
        text: view.titled ? view.forecast.title : ""
        font.bold: true
    }
    Row {
        spacing: Theme.gap
        visible: view.sides.length > 0

        Repeater {
            model: view.sides

            SideColumn {
                id: side

                required property var modelData

                width: (view.width + Theme.gap) / view.sides.length - Theme.gap
                game: view.table.game
                seat: modelData.seat ?? ""
                keys: modelData.pieces ?? []

                Paragraph {
                    text: side.modelData.text ?? ""
                    font.pixelSize: Theme.smallText
                }
                Modifiers {
                    width: side.width
                    table: view.table
                    modifiers: side.modelData.modifiers ?? []
                }
            }
        }
    }
    Column {
        spacing: 2

        Repeater {
            model: view.outcomes.filter(outcome => outcome.group === view.groups[0])

            Rectangle {
                id: bar

                required property var modelData

                width: view.width
                height: Math.max(19, words.height + 2)
                radius: 2
                color: Theme.panel

                Rectangle {
                    width: bar.width * bar.modelData.chances / bar.modelData.out_of
                    height: bar.height
                    radius: bar.radius
                    opacity: Theme.dark ? 0.6 : 0.28
                    color: bar.modelData.seat ? view.table.game.seatColour(bar.modelData.seat) : Theme.neutral
                }
                PlainLabel {
                    id: words

                    x: Theme.gap / 2
                    anchors.verticalCenter: parent.verticalCenter
                    width: chances.x - x
                    text: bar.modelData.text
                    font.pixelSize: Theme.smallText
                    wrapMode: Text.Wrap
                }
                PlainLabel {
                    id: chances

                    objectName: "odds " + bar.modelData.id
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    anchors.margins: Theme.gap / 2
                    text: qsTr("%1 in %2 · %3").arg(bar.modelData.chances).arg(bar.modelData.out_of).arg(view.share(bar.modelData))
                    font.pixelSize: Theme.smallText
                    font.bold: true
                }
            }
        }
    }
    Paragraph {
        text: view.groups.slice(1).map(group => view.spreadOf(group)).join("\n")
        font.pixelSize: Theme.tinyText + 1
    }
    Paragraph {
        text: view.sidesShown ? Array.from(view.forecast.notes ?? []).join(" ") : ""
        color: Theme.quietInk
        font.pixelSize: Theme.tinyText
    }
}
