pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// The whole game from the keyboard: type a few letters of an action, a space or a piece.
Popup {
    id: finder

    required property Interaction table
    readonly property GameClient game: table.game
    // If it is set, only places are listed, and it is given the one that is chosen.
    property var placeTaker: null
    readonly property var results: visible && game.status ? Array.from(game.find(field.text)).filter(result => !placeTaker || result.kind === "place") : []
    readonly property var current: results[list.currentIndex] ?? null

    function begin(): void {
        pickPlace(qsTr("An action, a space or a piece"), null);
    }

    function pickPlace(question: string, taker: var): void {
        placeTaker = taker;
        field.hint = question;
        field.text = "";
        open();
        field.forceActiveFocus();
    }

    function take(result: var, shifted: bool): void {
        const taker = placeTaker;
        close();
        if (taker)
            taker(result.place, shifted);
        else if (shifted && game.planner.reaches(result.place) && result.kind !== "piece")
            game.planner.addWaypoint(result.place);
        else if (result.kind === "route")
            game.go(result.place);
        else if (result.kind === "action")
            table.act(result.action);
        else if (shifted)
            table.showContextMenu(result.piece ? game.piece(result.piece) : null, result.piece ? "" : result.place, table, x, y);
        else
            visit(result.place);
    }

    function visit(place: string): void {
        table.pointedAt([place], true);
        table.spread(game.place(place).pieces.length > 0 ? place : "");
    }

    x: Theme.gap
    y: Theme.controlHeight + 2 * Theme.gap
    width: Math.min(380, parent.width - 2 * Theme.gap)
    padding: Theme.gap
    focus: true
    onResultsChanged: list.currentIndex = 0
    onCurrentChanged: {
        game.planner.aimedAt = current?.kind === "route" || current?.action?.kind === "place" ? current.place : "";
        table.pointedAt(current ? [current.place] : [], current !== null);
    }

    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
        radius: Theme.radius
    }
    contentChildren: Column {
        spacing: Theme.gap / 2

        PlainField {
            id: field

            objectName: "finder"
            width: finder.availableWidth
            Keys.onUpPressed: list.decrementCurrentIndex()
            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onPressed: event => {
                event.accepted = (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) && finder.current !== null;
                if (event.accepted)
                    finder.take(finder.current, (event.modifiers & Qt.ShiftModifier) !== 0);
            }
        }
        ListView {
            id: list

            width: finder.availableWidth
            height: Math.min(count, 7) * 38
            model: finder.results.length
            clip: true
            keyNavigationWraps: true
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ScrollBar {}

            delegate: Rectangle {
                id: row

                required property int index
                readonly property var result: finder.results[index] ?? {}
                readonly property bool acts: result.kind === "action" || result.kind === "route"

                objectName: "found " + result.label
                width: list.width
                height: 38
                radius: Theme.radius
                color: ListView.isCurrentItem ? Theme.controlHover : Theme.clear
                Accessible.role: Accessible.ListItem
                Accessible.name: result.label ?? ""
                Accessible.selected: ListView.isCurrentItem

                Rectangle {
                    width: 3
                    height: row.height - Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    visible: row.acts
                    color: Theme.legal
                }
                Column {
                    x: Theme.gap
                    width: row.width - 2 * Theme.gap
                    anchors.verticalCenter: parent.verticalCenter

                    PlainLabel {
                        width: parent.width
                        text: row.result.label ?? ""
                        font.bold: row.acts
                        elide: Text.ElideRight
                    }
                    PlainLabel {
                        width: parent.width
                        visible: text !== ""
                        text: row.result.detail ?? ""
                        color: Theme.quietInk
                        font.pixelSize: Theme.tinyText
                        elide: Text.ElideRight
                    }
                }
                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true
                    onPositionChanged: list.currentIndex = row.index
                    onClicked: event => finder.take(row.result, (event.modifiers & Qt.ShiftModifier) !== 0)
                }
            }
        }
        PlainLabel {
            width: finder.availableWidth
            text: list.count === 0 && field.text !== "" ? qsTr("Nothing in view has that name.")
                : finder.placeTaker ? qsTr("Enter puts it on top; Shift+Enter, at the bottom.")
                : qsTr("Enter takes a green line, or shows the place. Shift+Enter sets a waypoint, or opens the menu.")
            color: Theme.quietInk
            font.pixelSize: Theme.tinyText
            wrapMode: Text.Wrap
        }
    }
}
