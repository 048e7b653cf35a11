pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// How the pieces are to travel: the ways that the rules offer, waypoints, and who is left at the last of them.
Column {
    id: panel

    required property Interaction table
    readonly property GameClient game: table.game
    readonly property Planner planner: game.planner
    readonly property var waypoints: Array.from(planner.waypoints)
    readonly property var leaving: Array.from(waypoints[waypoints.length - 1]?.leave ?? [])
    readonly property var leftEarlier: waypoints.slice(0, -1).reduce((all, waypoint) => [...all, ...waypoint.leave], [])
    readonly property var movers: waypoints.length === 0 ? [] : [...planner.leavable, ...leaving].filter(key => !leftEarlier.includes(key))
    // In the order that they had in the panel before.
    readonly property var candidates: Array.from(game.place(game.piece(movers[0] ?? "")?.at ?? "").stacks).reduce((all, stack) => [...all, ...stack.pieces], []).filter(piece => movers.includes(piece.key))

    function describe(waypoint: var): string {
        const name = game.site(waypoint.place).name;
        return waypoint.leave.length === 0 ? name : qsTr("%1 (leaving %2)").arg(name).arg(Array.from(waypoint.leave).map(key => game.piece(key)?.name).join(", "));
    }

    objectName: "route panel"
    spacing: Theme.gap / 2

    Paragraph {
        text: panel.waypoints.length === 0 ? qsTr("Click a lit space to go; Shift+click for a waypoint. At ! the enemy may react; × is a fight.")
                                           : qsTr("By way of %1.").arg(panel.waypoints.map(waypoint => panel.describe(waypoint)).join(", "))
        color: panel.waypoints.length === 0 ? Theme.quietInk : Theme.ink
        font.pixelSize: Theme.smallText
    }
    Flow {
        width: panel.width
        spacing: Theme.gap / 2

        Repeater {
            model: panel.planner.ways.length

            PlainButton {
                required property int index
                readonly property var way: panel.planner.ways[index] ?? {}

                objectName: "way " + way.id
                small: true
                text: way.name ?? ""
                checked: way.chosen ?? false
                Accessible.role: Accessible.CheckBox
                Accessible.checked: checked
                onClicked: panel.planner.toggleWay(way.id)
            }
        }
        PlainButton {
            objectName: "remove waypoint"
            small: true
            visible: panel.waypoints.length > 0
            text: qsTr("Remove the waypoint")
            onClicked: panel.planner.removeLastWaypoint()
        }
    }
    Paragraph {
        text: panel.candidates.length > 0 ? qsTr("Click those to be left there:") : ""
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
    Flow {
        width: panel.width
        visible: panel.candidates.length > 0
        padding: Theme.gap / 2
        spacing: 9

        Repeater {
            model: panel.candidates

            PieceHandle {
                id: candidate

                required property var modelData

                objectName: "leave " + modelData.key
                width: Math.round(0.82 * piece.width)
                height: Math.round(0.82 * piece.height)
                table: panel.table
                piece: modelData
                legal: true
                chosen: panel.leaving.includes(piece.key)
                activeFocusOnTab: true
                onPicked: panel.planner.toggleLeaving(piece.key)

                PieceItem {
                    anchors.fill: parent
                    opacity: candidate.chosen ? 0.55 : 1
                    studio: panel.game.studio
                    look: candidate.piece.look
                }
            }
        }
    }
}
