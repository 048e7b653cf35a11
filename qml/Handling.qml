import QtQuick
import Sandtable

// What the player has taken up: a selection of pieces, or a tool that the next clicks on the map go to.
Pointing {
    id: handling

    // The keys of the pieces.
    property var selected: []
    // Null, or {name, prompt, click}. `click` is given a place or a point, and the exact point as {x, y}. With a
    // `from` and `measures`, a line is drawn from there to the pointer.
    property var tool: null
    // A move by hand leaves a mark and a trail, except where the rules keep track of who has moved.
    readonly property bool leavesTrails: !strict && !game.module.hasOrders

    function selection(): var {
        return selected.map(key => game.piece(key)).filter(piece => piece);
    }

    // What a key acts on.
    function piecesInHand(): var {
        return selected.length > 0 ? selection() : hoveredPiece && !hoveredPiece.fresh ? [game.piece(hoveredPiece.key)].filter(piece => piece) : [];
    }

    // With `toggling`, they join the selection, or leave it if they are all in it.
    function select(keys: var, toggling: bool): void {
        const given = new Set(Array.from(keys));
        const others = toggling ? selected.filter(key => !given.has(key)) : [];
        selected = toggling && selected.length - others.length === given.size ? others : [...others, ...given];
    }

    function takeSpot(prompt: string, take: var): void {
        tool = {
            name: "spot",
            prompt: prompt,
            click: spot => {
                tool = null;
                take(spot);
            }
        };
    }

    function pointAt(spot: string): void {
        send({
                op: "point",
                to: spot
            }, "");
    }

    function measureFrom(from: string): void {
        tool = {
            name: "ruler",
            prompt: from ? qsTr("Click the other end, to put the distance in the log.") : qsTr("Click where to measure from."),
            from: from,
            measures: true,
            click: spot => {
                if (!from)
                    return measureFrom(spot);
                tool = null;
                send({
                        op: "point",
                        from: from,
                        to: spot
                    }, "");
            }
        };
    }

    onToolChanged: {
        putAway();
        spread("");
    }

    Connections {
        target: handling.game

        function onViewChanged(): void {
            const kept = handling.selected.filter(key => handling.game.site(handling.game.piece(key)?.at ?? "").board);
            if (kept.length < handling.selected.length)
                handling.selected = kept;
        }
        function onBegan(): void {
            handling.selected = [];
            if (handling.game.file !== "")
                handling.tool = null;
        }
    }
}
