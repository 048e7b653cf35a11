pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

Popup {
    id: dialog

    required property var charts

    function cellsOf(chart: var): var {
        return chart.rows.reduce((cells, head, row) => [...cells, head, ...chart.cells[row]], ["", ...chart.columns]);
    }

    anchors.centerIn: parent
    width: Math.min(720, parent.width - 4 * Theme.gap)
    height: parent.height - 10 * Theme.gap
    padding: 2 * Theme.gap
    modal: true
    focus: true

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
        radius: Theme.radius
    }

    ListView {
        anchors.fill: parent
        model: dialog.visible ? dialog.charts : []
        spacing: 3 * Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ScrollBar {}

        delegate: Column {
            id: chart

            required property var modelData

            width: ListView.view.width
            spacing: Theme.gap / 2

            PlainLabel {
                text: chart.modelData.name
                font.bold: true
                font.pixelSize: Theme.largeText
            }
            PlainLabel {
                width: chart.width
                text: chart.modelData.description
                visible: text !== ""
                color: Theme.quietInk
                wrapMode: Text.Wrap
            }
            GridLayout {
                id: grid

                columns: chart.modelData.columns.length + 1
                columnSpacing: 2 * Theme.gap
                rowSpacing: 2

                Repeater {
                    model: dialog.cellsOf(chart.modelData)

                    PlainLabel {
                        required property string modelData
                        required property int index

                        Layout.alignment: index % grid.columns === 0 ? Qt.AlignLeft : Qt.AlignHCenter
                        text: modelData
                        font.bold: index < grid.columns || index % grid.columns === 0
                    }
                }
            }
        }
    }
}
