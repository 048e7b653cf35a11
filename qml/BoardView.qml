pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A board that can be panned and zoomed, with its pieces if it is drawn to scale.
MapCamera {
    id: view

    // They lie on the board, and move with it.
    property alias marks: board.data

    MapGestures {
        id: gestures

        anchors.fill: parent
        map: view
    }
    Lazy {
        anchors.fill: parent
        active: view.scene.active
        fills: true

        content: SceneGestures {
            map: view
        }
    }
    PinchHandler {
        id: pinch

        property real lastScale: 1
        property point lastCentre

        target: null
        grabPermissions: PointerHandler.CanTakeOverFromAnything
        onActiveChanged: {
            lastScale = 1;
            lastCentre = centroid.position;
        }
        onUpdated: {
            view.panBy(centroid.position.x - lastCentre.x, centroid.position.y - lastCentre.y);
            view.zoomAt(activeScale / lastScale, centroid.position.x, centroid.position.y);
            lastScale = activeScale;
            lastCentre = centroid.position;
        }
    }

    BoardItem {
        id: board

        objectName: "board"
        x: view.origin.x
        y: view.origin.y
        width: Math.round(view.boardWidth * view.zoom)
        height: Math.round(view.boardHeight * view.zoom)
        studio: view.game.studio
        board: view.boardId
        viewport: Qt.rect(-x, -y, view.width, view.height)

        SceneMarks {
            map: view
        }
    }
    Rectangle {
        objectName: "band"
        x: gestures.band.x
        y: gestures.band.y
        width: gestures.band.width
        height: gestures.band.height
        visible: width > 0
        color: Theme.selectionWash
        border.color: Theme.selection
    }
    Lazy {
        anchors.centerIn: parent
        active: view.scene.screened || view.game.studio.progress < 1

        content: Placard {
            width: 300
            solid: false

            Paragraph {
                objectName: "board notice"
                text: view.scene.screened ? qsTr("This board is private to another side.") : qsTr("Preparing the map. This is done only once.")
            }
            Rectangle {
                objectName: "progress"
                width: parent.width
                height: 8
                visible: !view.scene.screened
                color: Theme.control
                Accessible.role: Accessible.ProgressBar

                Rectangle {
                    width: parent.width * view.game.studio.progress
                    height: parent.height
                    color: Theme.primary
                }
            }
        }
    }
}
