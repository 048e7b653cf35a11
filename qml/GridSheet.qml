import QtQuick
import Sandtable

// What kind of grid the map has, before its corners are clicked.
Sheet {
    id: sheet

    required property GameClient game
    readonly property var shapes: ["hex", "pointed-hex", "square"]

    signal chosen(var grid)

    function startFrom(grid: var): void {
        shape.chosen = grid.tag === "square-grid" ? 2 : grid.top === "pointed" ? 1 : 0;
        indent.chosen = grid.indent === "odd" ? 1 : 0;
        columns.take(Number(grid.columns ?? 20));
        rows.take(Number(grid.rows ?? 15));
    }

    title: qsTr("Align the grid")
    onAboutToShow: game.ask({
            op: "author",
            do: "describe",
            board: game.boardId
        }, reply => startFrom(reply.grid ?? {}))

    ChoiceRow {
        id: shape

        labels: [qsTr("Hexes with flat tops"), qsTr("Hexes with pointed tops"), qsTr("Squares")]
        onPicked: index => chosen = index
    }
    ChoiceRow {
        id: indent

        visible: shape.chosen < 2
        labels: shape.chosen === 0 ? [qsTr("The second column is lower"), qsTr("The second column is higher")] : [qsTr("The second row is to the right"), qsTr("The second row is to the left")]
        onPicked: index => chosen = index
    }
    Row {
        spacing: Theme.gap

        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Columns")
        }
        NumberField {
            id: columns

            name: "columns"
            least: 2
            most: 500
            Accessible.name: qsTr("Columns")
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Rows")
        }
        NumberField {
            id: rows

            name: "rows"
            least: 2
            most: 500
            Accessible.name: qsTr("Rows")
        }
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "confirm"
            text: qsTr("Click its corners…")
            primary: true
            onClicked: {
                sheet.close();
                sheet.chosen({
                        shape: sheet.shapes[shape.chosen],
                        indent: indent.chosen === 0 ? "even" : "odd",
                        columns: columns.value,
                        rows: rows.value
                    });
            }
        }
        PlainButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
    }
}
