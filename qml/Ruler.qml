pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The line from where a tool began to the pointer, or the last distance that was put in the log.
Lazy {
    id: ruler

    required property MapCamera map
    readonly property GameClient game: map.game
    readonly property var tool: map.table.tool
    readonly property string from: tool?.from || (game.status.pointer.from ?? "")
    readonly property string to: tool?.from ? map.table.hoveredSpot : game.status.pointer.to ?? ""
    readonly property bool measures: !tool?.from || tool.measures === true
    property string reading
    property bool asking: false

    function isOnBoard(spot: string): bool {
        return spot !== "" && game.site(spot).board === game.boardId;
    }

    // One question at a time, so that a moving pointer does not pile them up.
    function measure(): void {
        if (asking || !active || !measures)
            return;
        const asked = `${from} ${to}`;
        asking = true;
        game.ask({
                op: "measure",
                from: from,
                to: to
            }, reply => {
                asking = false;
                reading = reply.text;
                if (asked !== `${from} ${to}`)
                    measure();
            });
    }

    active: isOnBoard(from) && isOnBoard(to)
    onToChanged: Qt.callLater(measure) // qmllint disable type
    onFromChanged: {
        asking = false;
        reading = "";
        Qt.callLater(measure); // qmllint disable type
    }

    content: Item {
        id: drawing

        readonly property var start: ruler.game.site(ruler.from)
        readonly property var end: ruler.game.site(ruler.to)

        Repeater {
            model: [Theme.halo, Theme.pip]

            MapLine {
                required property color modelData
                required property int index

                map: ruler.map
                from: Qt.point(drawing.start.x, drawing.start.y)
                to: Qt.point(drawing.end.x, drawing.end.y)
                thickness: index === 0 ? 7 : 3
                color: modelData
            }
        }
        MapFlag {
            objectName: "distance"
            at: Qt.point(drawing.end.x * ruler.map.zoom, drawing.end.y * ruler.map.zoom - 22)
            visible: ruler.measures && text !== ""
            scale: 1.25
            text: ruler.reading
            color: Theme.pip
        }
    }
}
