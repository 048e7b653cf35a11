pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// What the decision in hand needs, above the prompt: the overlay, news, findings, the route, and the pieces to choose among.
Rectangle {
    id: column

    required property Interaction table
    required property real tallest
    readonly property GameClient game: table.game
    readonly property var place: game.status && game.place(game.status.placeOfChoice)
    readonly property bool wanted: legend.wanted || suggestion.wanted || catchUp.wanted || findings.wanted || game.planner.active || place.key !== ""

    objectName: "decisions"
    visible: wanted
    height: wanted ? Math.min(tallest, scroller.contentHeight + 2 * Theme.gap) : 0
    color: Theme.raised

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
    }
    Rectangle {
        width: column.width
        height: 1
        color: Theme.border
    }
    ScrollColumn {
        id: scroller

        readonly property real inner: width - 2 * Theme.gap

        anchors.fill: parent
        anchors.topMargin: Theme.gap
        anchors.bottomMargin: Theme.gap
        // The pieces come last, nearest the prompt, and are kept in view.
        onContentHeightChanged: contentY = Math.max(0, contentHeight - height)
        onHeightChanged: contentY = Math.max(0, contentHeight - height)

        OverlayLegend {
            id: legend

            x: Theme.gap
            width: scroller.inner
            table: column.table
        }
        CatchUp {
            id: catchUp

            x: Theme.gap
            width: scroller.inner
            table: column.table
        }
        SuggestionPanel {
            id: suggestion

            x: Theme.gap
            width: scroller.inner
            table: column.table
        }
        FindingList {
            id: findings

            x: Theme.gap
            width: scroller.inner
            table: column.table
        }
        RoutePanel {
            x: Theme.gap
            width: scroller.inner
            visible: column.game.planner.active
            table: column.table
        }
        Column {
            objectName: "choice panel"
            x: Theme.gap
            width: scroller.inner
            visible: column.place.key !== "" && column.game.planner.waypoints.length === 0

            Heading {
                width: parent.width - hint.width
                text: column.place.name
                font.pixelSize: Theme.largeText + 1

                PlainLabel {
                    id: hint

                    readonly property var uses: Array.from(tray.subject?.actions ?? []).map(action => action.short)

                    anchors.left: parent.right
                    anchors.baseline: parent.baseline
                    text: uses.length === 1 ? qsTr("A click: %1").arg(uses[0]) : ""
                    color: Theme.quietInk
                    font.pixelSize: Theme.smallText
                }
            }
            PieceTray {
                id: tray

                dimsBystanders: true
                width: parent.width
                tallest: column.tallest * 0.55
                zoom: column.width > 400 ? 1 : 0.82
                table: column.table
                // A pile can be long, so only what can be taken from it is shown.
                stacks: Array.from(column.place.stacks).filter(stack => stack.actionable).map(stack => ({
                            pieces: stack.pieces.filter(piece => piece.actionable || (column.place.board && stack.pieces.length < 30))
                        }))
            }
        }
    }
}
