pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Each side's dice: how they have fallen, whether they are real ones, and a roll by hand.
Sheet {
    id: sheet

    required property GameClient game
    property var tallies: []
    property string lastRoll

    function refresh(): void {
        game.ask({
                op: "statistics"
            }, reply => tallies = reply.dice);
    }

    function roll(seat: string): void {
        game.change({
                op: "roll",
                seat: seat
            }, "", reply => {
                lastRoll = reply.lines[0].text;
                refresh();
            });
    }

    title: qsTr("Dice")
    onAboutToShow: {
        lastRoll = "";
        refresh();
    }

    Repeater {
        model: sheet.game.module.seats

        Column {
            id: side

            required property var modelData
            readonly property var tallies: sheet.tallies.filter(tally => tally.seat === modelData.id)

            width: sheet.availableWidth
            spacing: Theme.gap
            topPadding: Theme.gap

            Row {
                spacing: Theme.gap

                PlainLabel {
                    width: 140
                    height: Theme.controlHeight
                    text: side.modelData.name
                    font.bold: true
                    elide: Text.ElideRight
                    verticalAlignment: Text.AlignVCenter
                }
                PlainButton {
                    objectName: "real dice " + side.modelData.id
                    checked: Array.from(sheet.game.status.realDice).includes(side.modelData.id)
                    visible: sheet.game.status.hasRules
                    text: checked ? qsTr("✓ Rolls real dice") : qsTr("Use real dice")
                    onClicked: sheet.game.change({
                            op: "dice",
                            seat: side.modelData.id,
                            real: !checked
                        }, "", null)
                }
                PlainButton {
                    objectName: "roll for " + side.modelData.id
                    text: qsTr("Roll a die")
                    onClicked: sheet.roll(side.modelData.id)
                }
            }
            Paragraph {
                text: side.tallies.length === 0 ? qsTr("No rolls yet.") : ""
                color: Theme.quietInk
            }
            Repeater {
                model: side.tallies

                DiceChart {
                    required property var modelData

                    width: side.width
                    tally: modelData
                    colour: side.modelData.colour
                }
            }
        }
    }
    Paragraph {
        objectName: "last roll"
        text: sheet.lastRoll
        font.pixelSize: Theme.largeText
        font.bold: true
    }
    PlainButton {
        objectName: "close"
        text: qsTr("Close")
        onClicked: sheet.close()
    }
}
