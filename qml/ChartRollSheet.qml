import QtQuick

// Rolls on one of the module's charts: which, in what column, and with what modifier.
Sheet {
    id: sheet

    required property Overruling table
    required property var charts
    readonly property var chart: charts[which.chosen] ?? charts[0] ?? null

    function roll(): void {
        close();
        table.send({
                op: "roll",
                chart: chart.id,
                column: chart.columns[column.chosen],
                modifier: modifier.value
            }, "");
    }

    title: qsTr("Roll on a chart")
    width: Math.min(700, parent.width - 4 * Theme.gap)
    onAboutToShow: modifier.value = 0
    onChartChanged: column.chosen = 0

    ChoiceRow {
        id: which

        visible: labels.length > 1
        labels: sheet.charts.map(chart => chart.name)
        onPicked: index => chosen = index
    }
    ChartTable {
        width: parent.width
        chart: sheet.chart
        lit: [{
                row: -2,
                column: column.chosen
            }]
    }
    ChoiceRow {
        id: column

        visible: labels.length > 1
        labels: Array.from(sheet.chart?.columns ?? [])
        onPicked: index => chosen = index
    }
    Row {
        spacing: Theme.gap

        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Modifier")
        }
        NumberField {
            id: modifier

            name: "modifier"
            least: -99
            Accessible.name: qsTr("Modifier")
            onAccepted: sheet.roll()
        }
        PlainButton {
            objectName: "confirm"
            text: qsTr("Roll")
            primary: true
            onClicked: sheet.roll()
        }
        PlainButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
    }
}
