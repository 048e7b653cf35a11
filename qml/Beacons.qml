pragma ComponentBehavior: Bound
import QtQuick

// Rings that draw the eye to the places that a log line, a search or a list is pointing at.
Item {
    id: beacons

    required property MapCamera map
    property var sites: []

    // They stay until others are shown, or, if `briefly`, for a moment.
    function show(places: var, briefly: bool): void {
        if (places.length === 0 && fading.running)
            return;
        sites = places;
        fading.running = false;
        fading.running = briefly;
    }

    Timer {
        id: fading

        interval: 2500
        onTriggered: beacons.sites = []
    }
    Repeater {
        model: beacons.sites

        Ring {
            id: ring

            required property var modelData

            objectName: "beacon " + modelData.key
            map: beacons.map
            site: modelData
            occupied: true
            visible: modelData.board === beacons.map.game.boardId
            border.color: Theme.pip
            border.width: 5

            Rectangle {
                anchors.fill: parent
                anchors.margins: 1
                radius: height / 2
                color: Theme.clear
                border.color: Theme.chosen
                border.width: 3
            }
            NumberAnimation on scale {
                from: 2.6
                to: 1.25
                duration: beacons.map.game.motion.pace > 0 ? 300 : 0
                easing.type: Easing.OutCubic
            }
        }
    }
}
