pragma ComponentBehavior: Bound
import QtQuick

// How often each face of one kind of die has come up.
Column {
    id: chart

    required property var tally
    required property color colour
    readonly property var counts: Array.from(tally.counts)
    readonly property int barHeight: 50

    spacing: Theme.gap / 2

    Paragraph {
        objectName: "tally " + chart.tally.seat
        text: qsTr("Rolls: %1, of which typed in: %2. Mean %3; a fair die tends to %4.").arg(chart.tally.rolls).arg(chart.tally.typed).arg(chart.tally.mean.toFixed(2)).arg(chart.tally.expected)
    }
    Row {
        Repeater {
            model: chart.counts.length <= 20 ? chart.counts : []

            Item {
                id: face

                required property int modelData
                required property int index

                width: Math.min(48, chart.width / chart.counts.length)
                height: chart.barHeight + 36

                PlainLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: bar.top
                    text: face.modelData
                    color: Theme.quietInk
                    font.pixelSize: Theme.smallText
                }
                Rectangle {
                    id: bar

                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: pips.top
                    width: parent.width - Theme.gap
                    height: Math.max(1, chart.barHeight * face.modelData / Math.max(...chart.counts))
                    color: chart.colour
                }
                PlainLabel {
                    id: pips

                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    text: chart.tally.least + face.index
                    font.bold: true
                }
            }
        }
    }
}
