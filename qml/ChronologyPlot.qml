pragma ComponentBehavior: Bound
import QtQuick

// History's score and this game's, date by date.
Item {
    id: plot

    // As in the reply to "guide".
    required property var chronology
    property int chosen: -1

    readonly property var dates: chronology?.dates ?? []
    readonly property var values: dates.reduce((all, date) => [...all, date.value ?? 0, date.game ?? 0], [0])
    readonly property int interval: roundInterval((Math.max(...values) - Math.min(...values)) / 5)
    readonly property int most: interval * (Math.floor(Math.max(...values) / interval) + 1)
    readonly property int least: interval * Math.floor(Math.min(...values) / interval)
    readonly property real slot: area.width / Math.max(1, dates.length)

    signal datePicked(int index)

    // 1, 2, 5, 10, 20 and so on.
    function roundInterval(wanted: real): int {
        const power = Math.pow(10, Math.floor(Math.log10(Math.max(1, wanted))));
        return power * [1, 2, 5, 10].find(factor => factor * power >= wanted);
    }

    function yOf(value: real): real {
        return Math.round(area.height * (most - value) / (most - least));
    }

    // History is hollow circles and the game is solid diamonds, so that colour is not needed to tell them apart.
    component Mark: Rectangle {
        required property bool ofGame

        width: ofGame ? 8 : 12
        height: width
        radius: ofGame ? 0 : width / 2
        rotation: ofGame ? 45 : 0
        antialiasing: true
        color: ofGame ? Theme.link : Theme.raised
        border.color: ofGame ? Theme.link : Theme.quietInk
        border.width: 2
    }
    component Caption: PlainLabel {
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }

    objectName: "chronology plot"
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("History's score and this game's. Each date below gives the figures.")

    Row {
        id: legend

        anchors.right: parent.right
        spacing: Theme.gap

        Mark {
            anchors.verticalCenter: parent.verticalCenter
            ofGame: false
        }
        Caption {
            rightPadding: Theme.gap
            text: qsTr("History")
        }
        Mark {
            anchors.verticalCenter: parent.verticalCenter
            ofGame: true
        }
        Caption {
            text: qsTr("This game")
        }
    }
    Item {
        id: area

        anchors.fill: parent
        anchors.leftMargin: 3.5 * Theme.gap
        anchors.topMargin: legend.height + Theme.gap
        anchors.bottomMargin: legend.height + Theme.gap

        Repeater {
            model: plot.dates.length

            MouseArea {
                id: column

                required property int index
                readonly property var date: plot.dates[index]
                readonly property bool startsPeriod: date?.at[0] !== plot.dates[index - 1]?.at[0]

                objectName: "date " + index
                x: Math.round(index * plot.slot)
                width: Math.ceil(plot.slot)
                height: area.height
                hoverEnabled: true
                cursorShape: Qt.PointingHandCursor
                onClicked: plot.datePicked(index)

                Rectangle {
                    anchors.fill: parent
                    color: Theme.chosen
                    opacity: column.index === plot.chosen ? 0.25 : column.containsMouse ? 0.1 : 0
                }
                Rectangle {
                    width: 1
                    height: column.height + Theme.gap
                    visible: column.startsPeriod
                    color: Theme.border
                    opacity: 0.5
                }
                Caption {
                    readonly property int periods: new Set(plot.dates.map(date => date.at[0])).size

                    x: 4
                    y: column.height + 4
                    width: area.width / periods - x
                    visible: column.startsPeriod
                    text: column.date?.at[0] ?? ""
                    elide: Text.ElideRight
                }
                PlainToolTip {
                    visible: column.containsMouse
                    text: [column.date?.name, column.date?.title].filter(part => part).join(": ")
                }
            }
        }
        Repeater {
            model: (plot.most - plot.least) / plot.interval + 1

            Rectangle {
                id: level

                required property int index
                readonly property int value: plot.least + index * plot.interval

                y: plot.yOf(value)
                width: area.width
                height: 1
                color: value === 0 ? Theme.quietInk : Theme.control

                Caption {
                    anchors.right: parent.left
                    anchors.rightMargin: Theme.gap / 2
                    anchors.verticalCenter: parent.verticalCenter
                    text: plot.chronology?.below ? Math.abs(level.value) : level.value
                }
            }
        }
        Caption {
            x: Theme.gap
            y: 2
            text: plot.chronology?.above ?? ""
            font.italic: true
        }
        Caption {
            x: Theme.gap
            y: area.height - height - 2
            visible: plot.least < 0
            text: plot.chronology?.below ?? ""
            font.italic: true
        }
        Repeater {
            model: 2 * plot.dates.length

            Item {
                id: point

                required property int index
                readonly property bool ofGame: index >= plot.dates.length
                readonly property int date: index % plot.dates.length
                readonly property var value: plot.dates[date]?.[ofGame ? "game" : "value"] ?? null
                readonly property var before: plot.dates[date - 1]?.[ofGame ? "game" : "value"] ?? null
                readonly property real rise: plot.yOf(before ?? 0) - y

                x: (date + 0.5) * plot.slot
                y: plot.yOf(value ?? 0)
                // A line is drawn from the later of its dates, and must pass under the earlier one's mark.
                z: (ofGame ? 2 : 1) * plot.dates.length - date
                visible: value !== null

                Rectangle {
                    y: -height / 2
                    width: Math.hypot(plot.slot, point.rise)
                    height: point.ofGame ? 3 : 2
                    visible: point.before !== null
                    transformOrigin: Item.Left
                    rotation: Math.atan2(point.rise, -plot.slot) * 180 / Math.PI
                    antialiasing: true
                    color: point.ofGame ? Theme.link : Theme.quietInk
                }
                Mark {
                    anchors.centerIn: parent
                    ofGame: point.ofGame
                }
            }
        }
    }
}
