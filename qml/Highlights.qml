pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The places that can be chosen or reached, that the decision is about, or that break a rule.
Item {
    id: highlights

    required property MapCamera map
    readonly property GameClient game: map.game

    Repeater {
        model: highlights.game.sites

        Ring {
            required property var entry
            readonly property bool isTarget: entry.actions.length > 0

            objectName: "place " + entry.key
            map: highlights.map
            site: entry
            occupied: entry.occupied
            visible: !highlights.game.journey.underWay && !(highlights.game.planner.active && highlights.game.planner.reaches(entry.key))
            color: isTarget ? Theme.legalWash : Theme.clear
            border.color: isTarget ? Theme.legalEdge : entry.faulty ? Theme.danger : Theme.chosen
        }
    }
    Repeater {
        model: highlights.game.planner.destinations

        Ring {
            required property var entry

            objectName: "reach " + entry.key
            map: highlights.map
            site: entry
            occupied: highlights.game.status && highlights.game.site(entry.key).occupied
            visible: entry.board === highlights.game.boardId
            color: Theme.legalWash
            border.color: entry.fight ? Theme.danger : entry.risky ? Theme.caution : Theme.legalEdge
        }
    }
}
