pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The odds before a fight and its dice afterwards, in the corner of the map farthest from it.
Lazy {
    id: panel

    required property MapCamera map
    readonly property GameClient game: map.game
    // Those for a destination are on its own card.
    readonly property var forecasts: Array.from(game.advice.forecasts).filter(forecast => !game.site(forecast.target ?? "").board)
    property var rollLines: []
    property bool oddsClosed: false
    // The entry whose rolls have been put away.
    property int closedAt: 0
    readonly property bool showsOdds: forecasts.length > 0 && !oddsClosed
    readonly property string place: (showsOdds ? forecasts[0].place : rollLines.reduce((all, line) => [...all, ...line.places], [])[0]) || game.status.placeInFocus
    readonly property bool onRight: place !== "" && map.boxOf(place).x < width + 100

    function showRollsAt(line: int): void {
        rollLines = Array.from(game.log.rollsAt(line));
    }

    // Dice stay in view while their results are being taken, and give way to the next move or the next odds.
    function follow(): void {
        const now = game.status.pastEntry || game.status.entry;
        const lines = Array.from(game.log.rollsAt(game.log.lastRoll(now)));
        const rolledAt = lines[lines.length - 1]?.entry ?? 0;
        const stale = rolledAt !== now && (game.planner.active || game.journey.underWay || forecasts.length > 0 || now - rolledAt > 12);
        const wanted = stale || rolledAt === closedAt ? [] : lines;
        if (stale && game.status.pastEntry === 0)
            closedAt = rolledAt;
        if (wanted.map(line => line.entry + line.text).join() !== rollLines.map(line => line.entry + line.text).join())
            rollLines = wanted;
        oddsClosed = false;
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
            width: card.innerWidth
            height: Math.min(contentHeight, panel.map.height - 70)

            RollsView {
                width: card.innerWidth
                visible: lines.length > 0
                table: panel.map.table
                lines: panel.rollLines
            }
            Repeater {
                model: panel.showsOdds ? panel.forecasts : []

                ForecastView {
                    required property var modelData

                    width: card.innerWidth
                    table: panel.map.table
                    forecast: modelData
                    titled: panel.forecasts.length > 1 || panel.rollLines.length > 0
                    sidesShown: panel.forecasts.length <= 2
                }
            }
        }
    }
}
