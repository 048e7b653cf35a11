import QtQuick

// Help's pages on the window itself, in the form of a guide's articles.
QtObject {
    readonly property var articles: [
        article("deciding", qsTr("Deciding"), qsTr("The prompt at the bottom says who must decide what. Green marks a legal move, and amber what the decision is about. Click a card, a piece or a space; hover over a stack to spread it. “List” has every legal action. Undo (Ctrl+Z) goes back until a die is rolled or a card is drawn.")),
        article("moving", qsTr("Routes and waypoints"), qsTr("Every space that the chosen pieces can reach is lit. An orange ! means that the enemy may react on the way, and a red × that there would be a fight. Hover for the route and the odds, and click to go. Shift+click sets a waypoint, and the panel above the prompt then lets you drop pieces off there. Escape takes the waypoint back.")),
        article("looking", qsTr("Seeing the map"), qsTr("Drag to pan, and turn the wheel or pinch to zoom. Z zooms to the action, and 0 shows the whole map. The number under a stack is its strength; with two numbers, the first is that of the chosen pieces. “Find” searches for a space or a piece, and a click on a line of the log goes to its place. The question mark lists every key.")),
        article("computer", qsTr("The computer"), qsTr("The Players menu gives any seat to the computer, at one of three levels, and takes it back. It sees no more than a player in that seat would. While it thinks, “Move now” takes its best idea so far, and “Pause” holds it while you look or overrule. G asks it to suggest a move for you, with the reason.")),
        article("by-hand", qsTr("Playing by hand"), qsTr("Drag a stack to move it, or with Shift only its top piece. Shift+drag on the map draws a selection, which then moves in formation. Right-click a piece to flip, turn, conceal, label, copy, split or remove it; the menu shows each key. The panel has the pools, a palette of markers, an inventory and notes. “Tools” has dice, charts, the ruler and the pointer. All of it is in the log.")),
        article("overriding", qsTr("Overriding the rules"), qsTr("Click something that is not green, or drag a piece where it may not go, to be told why not. “Do it anyway” is an override, and the log says so. Right-click a piece or a space to flip, add or remove by hand. “Overrule” changes a roll, and “History” looks back, rewinds or tries a branch."))]

    function article(id: string, name: string, text: string): var {
        return {
            id: "window " + id,
            name: name,
            section: qsTr("Using Sandtable"),
            about: [],
            paragraphs: [{
                    name: "",
                    text: text
                }]
        };
    }
}
