pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// For a game whose rules claim the menus, drags and clicks: it sends them there, and passes on what they ask.
Item {
    id: commands

    required property Handling table
    readonly property GameClient game: table.game
    readonly property var verbs: game.status.gestures
    readonly property bool active: verbs.menu !== undefined
    readonly property bool menuIsOpen: menus.isOpen
    // Lines, as the "menu" request gives them.
    property var toolbar: []
    property var selectionLines: []
    // The board that is shown beside the main one, or empty.
    property string secondBoard
    // By board: the drawing levels that the player has hidden.
    property var hiddenLevels: ({})

    // One at the screen that can see these boards; if it can, the one that is playing.
    function seatFor(boards: var): string {
        const playing = game.authorFor("");
        const sees = seat => Array.from(game.module.boards).every(board => !boards.includes(board.id) || !board.seen_by || Array.from(board.seen_by).includes(seat));
        return [playing, ...game.status.seatsAtScreen].find(sees) ?? playing;
    }

    function boardsOf(things: var): var {
        return things.filter(thing => thing.piece || thing.place || thing.board).map(thing => thing.board ?? game.site(thing.place ?? game.piece(thing.piece)?.at ?? "").board);
    }

    function thingsFor(pieces: var): var {
        if (pieces[0]?.inStore)
            return [{
                    place: pieces[0].at
                }];
        return pieces.map(piece => piece.fresh ? {
                type: piece.fresh.type
            } : {
                piece: piece.key
            });
    }

    // A command may tell its side's secrets, so somebody must own to that side first.
    function isSeated(): bool {
        const seats = Array.from(game.module.seats);
        if (game.status.covered)
            chooser.built().offer(qsTr("Which side do you play?"), seats.map(seat => seat.name), index => game.sit(seats[index].id));
        return !game.status.covered;
    }

    function fetch(things: var, then: var): void {
        game.ask({
                op: "menu",
                seat: seatFor(boardsOf(things)),
                on: things
            }, reply => then(reply.lines));
    }

    // `refused`, if it is a function, is given the reason instead of the banner.
    function perform(gesture: string, values: var, replies: var, refused: var): void {
        const again = answer => perform(gesture, values, [...replies, answer], refused);
        if (!isSeated())
            return;
        game.attempt({
                op: "act",
                seat: seatFor(boardsOf(values)),
                verb: verbs[gesture],
                arguments: values,
                replies: replies
            }, reply => {
                const asked = reply.enquiry;
                if (asked?.choices.length > 0)
                    chooser.built().offer(asked.prompt, Array.from(asked.choices), index => again(asked.choices[index]));
                else if (asked)
                    table.askFor(asked.prompt, qsTr("Your answer"), asked.initial, again);
                else if (!reply.ok)
                    (refused ?? game.refused)(reply.error);
            });
    }

    function run(line: var, things: var): void {
        if (line.tool)
            useTool(line.tool, things[0]?.board ?? game.boardId);
        else if (line.command)
            perform("menu", [line.command, ...things], [], null);
    }

    function useTool(tool: string, board: string): void {
        const [name, ...words] = String(tool).split(" ");
        if (name === "board") {
            secondBoard = [secondBoard, game.boardId].includes(words[0]) ? "" : words[0];
        } else if (name === "hide") {
            const levels = words.length > 0 ? words.map(Number) : [-1];
            const others = (hiddenLevels[board] ?? []).filter(level => !levels.includes(level));
            hiddenLevels = Object.assign({}, hiddenLevels, {
                    [board]: others.length < (hiddenLevels[board] ?? []).length ? others : [...others, ...levels]
                });
        } else if (name === "ruler") {
            table.measureFrom("");
        } else if (name === "overview") {
            table.preferences.overview = !table.preferences.overview;
        } else {
            table.preferences.tab = name;
            if (table.preferences.panel === "folded")
                table.preferences.panel = "docked";
        }
    }

    // As a NestedMenu takes them.
    function choicesOf(lines: var, things: var): var {
        return Array.from(lines).filter(line => !line.unlisted).map(line => ({
                    label: line.label ?? line.hint ?? "",
                    key: line.key,
                    disabled: line.disabled,
                    parted: line.parted,
                    choices: line.lines && choicesOf(line.lines, things),
                    run: () => run(line, things)
                }));
    }

    function show(choices: var, item: Item, x: real, y: real): void {
        table.putAway();
        menus.offer(choices, mapFromItem(item, x, y));
    }

    // The commands of these things, and after them `byHand`.
    function showMenuFor(things: var, byHand: var, item: Item, x: real, y: real): void {
        const at = mapFromItem(item, x, y);
        const overrides = byHand.length === 0 ? [] : [{
                label: qsTr("By hand"),
                byHand: true,
                parted: true,
                choices: byHand
            }];
        if (isSeated())
            fetch(things, lines => show([...choicesOf(lines, things), ...overrides], commands, at.x, at.y));
    }

    // `byHand` does the same as an override, and is given why the module would not.
    function drag(pieces: var, site: var, byHand: var): void {
        perform("drag", [{
                    board: site.board
                }, {
                    x: Math.round(site.x),
                    y: Math.round(site.y)
                }, ...thingsFor(pieces)], [], byHand);
    }

    function click(piece: var, x: real, y: real): void {
        perform("click", [{
                    x: Math.round(x),
                    y: Math.round(y)
                }, ...thingsFor([piece])], [], null);
    }

    function withKeys(lines: var): var {
        return Array.from(lines).reduce((all, line) => [...all, ...(line.key && !line.disabled && (line.command || line.tool) ? [line] : []), ...withKeys(line.lines ?? [])], []);
    }

    function press(key: string): void {
        const own = withKeys(selectionLines).find(line => line.key === key);
        run(own ?? withKeys(toolbar).find(line => line.key === key), own ? thingsFor(table.selection()) : []);
    }

    function refreshSelection(): void {
        const things = thingsFor(table.selection());
        const asked = table.selected;
        if (things.length === 0 || !active || game.status.covered)
            selectionLines = [];
        else
            fetch(things, lines => selectionLines = asked === table.selected ? lines : selectionLines);
    }

    anchors.fill: parent

    Connections {
        target: commands.game

        function onViewChanged(): void {
            if (commands.game.module.hasMenus)
                commands.fetch([], lines => commands.toolbar = lines);
            commands.refreshSelection();
        }
        function onBegan(): void {
            commands.toolbar = [];
            commands.secondBoard = "";
            commands.hiddenLevels = {};
        }
    }
    Connections {
        target: commands.table

        function onSelectedChanged(): void {
            commands.refreshSelection();
        }
    }
    KeyCatcher {
        enabled: commands.active && !commands.menuIsOpen && !chooser.isOpen
        wanted: commands.withKeys([...commands.selectionLines, ...commands.toolbar]).map(line => line.key)
        onCaught: key => commands.press(key)
    }
    NestedMenu {
        id: menus
    }
    LazyPopup {
        id: chooser

        content: ChoiceSheet {
            parent: commands
        }
    }
}
