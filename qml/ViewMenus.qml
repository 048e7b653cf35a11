import QtQuick
import Sandtable

// The choices that change only how the game is shown.
QtObject {
    required property GameClient game
    required property Preferences preferences
    required property Commands commands

    signal keysRequested

    function setting(label: string, name: string, value: var): var {
        return {
            label: label,
            ticked: preferences[name] === value,
            run: () => preferences[name] = value
        };
    }

    function toggle(label: string, name: string): var {
        return {
            label: label,
            ticked: preferences[name],
            run: () => preferences[name] = !preferences[name]
        };
    }

    function group(choices: var): var {
        choices[0].parted = true;
        return choices;
    }

    function toggleFold(name: string): void {
        preferences[name] = preferences[name] === "docked" ? "folded" : "docked";
    }

    function toggleHistory(): void {
        game.timeline.open = !game.timeline.open;
        if (game.timeline.open)
            preferences.tab = "log";
        if (game.status.pastEntry !== 0)
            game.lookBack(0);
    }

    function nextOverlay(): void {
        const ids = ["", ...Array.from(game.advice.overlays).map(overlay => overlay.id)];
        game.advice.overlayId = ids[(ids.indexOf(game.advice.overlayId) + 1) % ids.length];
    }

    function overlayChoices(): var {
        return [{
                id: "",
                name: qsTr("None")
            }, ...game.advice.overlays].map(overlay => ({
                    label: overlay.name,
                    ticked: overlay.id === game.advice.overlayId,
                    run: () => game.advice.overlayId = overlay.id
                }));
    }

    function boardChoices(): var {
        return Array.from(game.module.boards).map(board => ({
                    label: board.name,
                    ticked: [game.boardId, commands.secondBoard].includes(board.id),
                    run: () => game.module.hasMenus ? commands.useTool("board " + board.id, "") : game.boardId = board.id
                }));
    }

    function viewChoices(): var {
        const hand = [setting(qsTr("Hand under the map"), "hand", "docked"), setting(qsTr("Hand folded away"), "hand", "folded"), setting(qsTr("Hand in its own window"), "hand", "detached")];
        return [setting(qsTr("Panel beside the map"), "panel", "docked"), setting(qsTr("Panel folded away"), "panel", "folded"), setting(qsTr("Panel in its own window"), "panel", "detached"),
                ...(game.module.hasHands ? group(hand) : []),
                ...group([setting(qsTr("Moves at a walk"), "pace", 170), setting(qsTr("Moves at a run"), "pace", 70), setting(qsTr("Moves not animated"), "pace", 0)]),
                ...group([setting(qsTr("Light"), "theme", "light"), setting(qsTr("Dark"), "theme", "dark"), setting(qsTr("Light or dark as the desktop"), "theme", "system")]),
                ...group([toggle(qsTr("Overview when zoomed in"), "overview"), toggle(qsTr("Trails of moved pieces"), "trails"), toggle(qsTr("My scans of the printed game, if any"), "useScans")]),
                ...group([{
                        label: qsTr("Keys…"),
                        run: () => keysRequested()
                    }])];
    }
}
