pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The board and all that is on it.
MapCamera {
    id: view

    readonly property var pointer: game.status.pointer

    // Rings them. With `travel`, the map also moves to the last of them.
    function showPlaces(places: var, travel: bool): void {
        const onBoard = Array.from(places).filter(id => game.site(id).board);
        if (travel && onBoard.length > 0)
            bringIntoView(onBoard[onBoard.length - 1]);
        beacons.show(onBoard.map(id => game.site(id)), travel);
    }

    onPointerChanged: {
        if (pointer.to && !pointer.from)
            showPlaces([pointer.to], true);
    }

    MapGestures {
        id: gestures

        anchors.fill: parent
        map: view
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
        board: view.game.boardId
        viewport: Qt.rect(-x, -y, view.width, view.height)

        OverlayMarks {
            map: view
        }
        Highlights {
            map: view
        }
        RouteLine {
            map: view
        }
        Trails {
            map: view
        }
        Item {
            enabled: view.table.tool === null

            Repeater {
                model: view.game.stacks

                StackView {
                    map: view
                }
            }
        }
        MapFlags {
            map: view
        }
        Flights {
            map: view
        }
        Beacons {
            id: beacons

            map: view
        }
        SelectionMarks {
            map: view
        }
        Ruler {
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
}
