pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// A hand, a chart or another map, beside the main one. Pieces are dragged between the two.
Rectangle {
    id: pane

    required property Interaction table
    readonly property GameClient game: table.game
    readonly property Commands commands: table.commands
    readonly property alias map: map
    readonly property var things: [{
            board: map.boardId
        }]
    property var lines: []

    function refresh(): void {
        lines = [];
        if (commands.active && map.boardId !== "")
            commands.fetch(things, found => {
                    if (pane)
                        pane.lines = found;
                });
    }

    objectName: "second board"
    color: Theme.panel
    onThingsChanged: refresh()

    Connections {
        target: pane.game

        function onViewChanged(): void {
            pane.refresh();
        }
    }
    RowLayout {
        id: header

        x: Theme.gap
        width: pane.width - 1.5 * Theme.gap
        height: Math.max(implicitHeight, Theme.controlHeight)

        Heading {
            Layout.maximumWidth: pane.width / 2
            text: map.board.name ?? ""
            font.pixelSize: Theme.largeText
        }
        CommandBar {
            Layout.fillWidth: true
            commands: pane.commands
            lines: pane.lines
            things: pane.things
        }
        PlainButton {
            objectName: "swap boards"
            small: true
            flat: true
            text: qsTr("Swap")
            hint: qsTr("Exchange it with the main board")
            onClicked: {
                const main = pane.game.boardId;
                pane.game.boardId = map.boardId;
                pane.commands.secondBoard = main;
            }
        }
        PlainButton {
            objectName: "close board"
            small: true
            flat: true
            text: "✕"
            Accessible.name: qsTr("Close this board")
            onClicked: pane.commands.secondBoard = ""
        }
    }
    BoardView {
        id: map

        objectName: "second map"
        anchors.fill: parent
        anchors.topMargin: header.height
        table: pane.table
        boardId: pane.commands.secondBoard
    }
}
