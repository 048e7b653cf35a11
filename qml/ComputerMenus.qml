import QtQuick
import Sandtable

// The lines of the Players menu that give a seat to the computer, or take it back.
QtObject {
    required property Interaction table
    readonly property GameClient game: table.game

    function seatChoices(seat: var): var {
        const held = Object(game.status.computers)[seat.id];
        const levels = Levels.all.map(level => Object.assign(table.choices.plain(level.name, {
                        op: "computer",
                        seat: seat.id,
                        level: level.id
                    }), {
                    ticked: level.id === held
                }));
        const handBack = table.choices.plain(qsTr("Take %1 back from the computer").arg(seat.name), {
                op: "computer",
                seat: seat.id,
                withdraw: true
            });
        const title = held ? qsTr("The computer's level for %1…") : qsTr("Let the computer play %1…");
        return [{
                label: title.arg(seat.name),
                run: () => Qt.callLater(() => table.showMenu(levels, table, 90, Theme.controlHeight + Theme.gap))
            }, ...(held ? [handBack] : [])];
    }

    function allChoices(): var {
        if (!game.status.hasComputer || game.inScratch || game.status.finished)
            return [];
        const advice = {
            label: qsTr("Suggest a move"),
            key: "G",
            run: () => table.suggest()
        };
        const lines = Array.from(table.maySuggest ? [advice] : []).concat(...Array.from(game.module.seats).map(seat => seatChoices(seat)));
        lines[0].parted = true;
        return lines;
    }
}
