pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The odds before a fight and its dice afterwards, in the corner of the map farthest from it.
Lazy {
    id: panel

    required property MapCamera map
    readonly property GameClient game: map.game
    // Those for a destination are on its own card.
    readonly property var offMap: Array.from(game.advice.forecasts).filter(forecast => !game.site(forecast.target ?? "").board)
    // Where several pieces could each begin a fight, only the one that was last pointed at is told of.
    readonly property var candidates: [...new Set(offMap.map(forecast => forecast.target).filter(target => target))]
    readonly property string candidate: candidates.includes(map.table.pieceInQuestion) ? map.table.pieceInQuestion : candidates[0] ?? ""
    readonly property var forecasts: [...offMap.filter(forecast => forecast.target === candidate), ...offMap.filter(forecast => !forecast.target)]
    property var rollLines: []
    property bool oddsClosed: false
    // The entry whose rolls have been put away.
    property int closedAt: 0
    readonly property bool showsOdds: forecasts.length > 0 && !oddsClosed
    readonly property string place: (showsOdds ? forecasts[0].place : rollLines.reduce((all, line) => [...all, ...line.places], [])[0]) || game.status.placeInFocus
    readonly property bool onRight: place !== "" && map.boxOf(place).x < width + 100
    // The last that the log has to say of the fight, such as who won.
    readonly property var sequel: rollLines.length > 0 && game.status ? Array.from(game.log.sequelOf(rollLines[rollLines.length - 1].entry, game.status.pastEntry || game.status.entry)) : []

    function showRollsAt(line: int): void {
        rollLines = Array.from(game.log.rollsAt(line));
    }

    // Dice stay in view while their results are being taken, and give way to the next move or the next odds.
    function follow(): void {
        const now = game.status.pastEntry || game.status.entry;
        const latest = Array.from(game.log.rollsAt(game.log.lastRoll(now)));
        const onChart = list => list.some(line => line.roll.chart);
        // Minor rolls, as for a leader's life, join the fight that they follow.
        const lines = latest.length > 0 && !onChart(latest) && onChart(rollLines) ? [...rollLines.filter(line => line.entry < latest[0].entry), ...latest] : latest;
        const rolledAt = lines[lines.length - 1]?.entry ?? 0;
        const stale = rolledAt !== now && (game.status.mode === "manual" || game.planner.active || game.journey.underWay || forecasts.length > 0 || now - rolledAt > 12);
        const wanted = stale || rolledAt === closedAt ? [] : lines;
        if (stale && game.status.pastEntry === 0)
            closedAt = rolledAt;
        if (wanted.map(line => line.entry + line.text).join() !== rollLines.map(line => line.entry + line.text).join())
            rollLines = wanted;
        oddsClosed = false;
    }

    function caption(forecast: var): string {
        const actions = Array.from(game.status.actions);
        const action = actions.find(one => forecast.verb ? one.verb === forecast.verb && one.target === forecast.target : one.declines);
        return action && forecasts.length > 1 ? qsTr("If you choose “%1”:").arg(action.label) : "";
    }

    function close(): void {
        closedAt = rollLines[rollLines.length - 1]?.entry ?? closedAt;
        rollLines = [];
        oddsClosed = true;
    }

    x: onRight ? map.width - width - Theme.gap : Theme.gap
    y: Theme.gap
    width: 372
    active: showsOdds || rollLines.length > 0

    Connections {
        target: panel.game

        function onViewChanged(): void {
            panel.follow();
        }
        function onBegan(): void {
            panel.closedAt = 0;
        }
    }

    Shortcut {
        sequence: "Escape"
        enabled: panel.active && !panel.map.table.escapeIsWanted && !panel.map.table.menuIsOpen
        onActivated: panel.close()
    }

    content: Placard {
        id: card

        objectName: "fight"
        width: panel.width

        TitleRow {
            text: panel.rollLines.length > 0 ? [qsTr("The dice"), panel.game.site(panel.place).name].filter(part => part).join(": ") : panel.forecasts.length === 1 ? panel.forecasts[0].title : qsTr("The odds")
            closerName: "close fight"
            onClosed: panel.close()
        }
        ScrollColumn {
            // The scroll bar lies in the margin.
            width: card.innerWidth + Theme.gap
            height: Math.min(contentHeight, panel.map.height - 70)

            RollsView {
                width: card.innerWidth
                visible: lines.length > 0
                table: panel.map.table
                lines: panel.rollLines
            }
            Paragraph {
                objectName: "sequel"
                width: card.innerWidth
                text: panel.showsOdds ? "" : panel.sequel.slice(-4).join("\n")
                font.pixelSize: Theme.smallText
            }
            Repeater {
                model: panel.showsOdds ? panel.forecasts : []

                ForecastView {
                    required property var modelData
                    required property int index

                    width: card.innerWidth
                    table: panel.map.table
                    forecast: modelData
                    titled: panel.forecasts.length > 1 || panel.rollLines.length > 0
                    sidesShown: index === 0 || panel.forecasts.length <= 2
                    caption: index > 0 && panel.forecasts[index - 1]?.verb === modelData.verb ? qsTr("And if it comes to that:") : panel.caption(modelData)
                }
            }
            Paragraph {
                width: card.innerWidth
                text: panel.showsOdds && panel.candidates.length > 1 ? qsTr("Point at another piece for its odds.") : ""
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
            }
        }
    }
}
