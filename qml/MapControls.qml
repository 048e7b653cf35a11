pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The zoom buttons, and while the map is zoomed in, an overview to steer by.
Column {
    id: controls

    required property MapCamera map

    spacing: Theme.gap / 2

    Lazy {
        id: overview

        readonly property bool wanted: !controls.map.fitted && controls.map.table.preferences.overview

        anchors.right: parent.right
        active: false
        visible: wanted && controls.map.table.tool === null
        onWantedChanged: active = true

        content: Overview {
            map: controls.map
        }
    }
    Row {
        anchors.right: parent.right
        spacing: 2

        PlainButton {
            objectName: "close in"
            small: true
            visible: controls.map.fitted && controls.map.game.site(controls.map.game.status.placeInFocus).board !== ""
            text: qsTr("Zoom to the action")
            onClicked: controls.map.closeIn(controls.map.game.status.placeInFocus)
        }
        PlainButton {
            objectName: "fit"
            small: true
            visible: !controls.map.fitted
            text: qsTr("Whole map")
            onClicked: controls.map.fit()
        }
        PlainButton {
            small: true
            text: "−"
            enabled: !controls.map.fitted
            Accessible.name: qsTr("Zoom out")
            onClicked: controls.map.zoomBy(1 / 1.3)
        }
        PlainButton {
            small: true
            text: "+"
            Accessible.name: qsTr("Zoom in")
            onClicked: controls.map.zoomBy(1.3)
        }
    }
}
