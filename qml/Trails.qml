pragma ComponentBehavior: Bound
import QtQuick

// The way that each moved piece has come, with a dot wherever it stood.
Item {
    id: trails

    required property MapCamera map

    visible: map.table.preferences.trails
    opacity: 0.8

    Repeater {
        model: trails.map.game.trails

        MapLine {
            id: leg

            required property var entry

            objectName: "trail " + entry.key
            map: trails.map
            from: entry.from
            to: entry.to
            thickness: 4
            // On a crowded board the counter is part of the picture beneath.
            stopsShort: entry.side * map.pieceZoom / 2
            color: entry.colour

            Rectangle {
                anchors.centerIn: parent
                width: 12
                height: width
                radius: width / 2
                color: Theme.halo
                border.color: leg.color
                border.width: 3
            }
        }
    }
}
