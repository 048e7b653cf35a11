pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The main board and all that is on it.
BoardView {
    id: view

    readonly property var pointer: game.status.pointer

    // Rings them. With `travel`, the map also moves to the last of them.
    function showPlaces(places: var, travel: bool): void {
        const onBoard = Array.from(places).filter(id => game.site(id).board);
        if (travel && onBoard.length > 0)
            bringIntoView(onBoard[onBoard.length - 1]);
        beacons.show(onBoard.map(id => game.site(id)), travel);
    }

    boardId: game.boardId
    onPointerChanged: {
        if (pointer.to && !pointer.from)
            showPlaces([pointer.to], true);
    }

    Connections {
        target: view.game

        function onViewChanged(): void {
            view.bringIntoView(view.game.status.placeInFocus);
        }
    }

    marks: [
        OverlayMarks {
            map: view
        },
        Highlights {
            map: view
        },
        RouteLine {
            map: view
        },
        Trails {
            map: view
        },
        Lazy {
            active: view.game.module.hasOrders
            content: OrderMarks {
                map: view
            }
        },
        Item {
            enabled: view.table.tool === null

            Repeater {
                model: view.game.stacks

                StackView {
                    map: view
                }
            }
        },
        MapFlags {
            map: view
        },
        Flights {
            map: view
        },
        Beacons {
            id: beacons

            map: view
        },
        SelectionMarks {
            map: view
        },
        Ruler {
            map: view
        }
    ]
}
