pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Every key of the table, in one list that also makes the sheet that explains them.
Item {
    id: keys

    required property bool active
    required property Interaction table
    required property MapCamera map
    required property ViewMenus views
    readonly property GameClient game: table.game
    readonly property int stride: 120
    readonly property var bindings: [
        [["A", "/", "Ctrl+F"], qsTr("List the legal actions, or find a space or a piece"), () => table.finderWanted()],
        [["Ctrl+Z"], qsTr("Undo"), () => game.undo()],
        [["G"], qsTr("Suggest a move"), () => table.suggest()],
        [["S"], qsTr("Show or hide your hand at a shared screen"), () => table.toggleCover()],
        [["H"], qsTr("Fold or unfold the hand"), () => views.toggleFold("hand")],
        [["P"], qsTr("Fold or unfold the panel"), () => views.toggleFold("panel")],
        [["O"], qsTr("The next overlay"), () => views.nextOverlay()],
        [["Ctrl+H"], qsTr("History"), () => views.toggleHistory()],
        [["+", "="], qsTr("Zoom in"), () => map.zoomBy(1.3)],
        [["-"], qsTr("Zoom out"), () => map.zoomBy(1 / 1.3)],
        [["Z"], qsTr("Zoom to the action"), () => map.closeIn(game.status.placeInFocus)],
        [["0", "Home"], qsTr("The whole map"), () => map.fit()],
        [["Shift+Left"], qsTr("Pan west"), () => map.panBy(stride, 0)],
        [["Shift+Right"], qsTr("Pan east"), () => map.panBy(-stride, 0)],
        [["Shift+Up"], qsTr("Pan north"), () => map.panBy(0, stride)],
        [["Shift+Down"], qsTr("Pan south"), () => map.panBy(0, -stride)],
        [["R"], qsTr("Measure a range"), () => table.measureFrom("")],
        [["."], qsTr("Point at what is under the pointer, for all to see"), () => table.hoveredSpot && table.pointAt(table.hoveredSpot)],
        [["F"], qsTr("Flip the selection, or the piece under the pointer"), () => table.edits.press("F")],
        [["["], qsTr("Turn it to the left"), () => table.edits.press("[")],
        [["]"], qsTr("Turn it to the right"), () => table.edits.press("]")],
        [["C"], qsTr("Conceal or reveal it"), () => table.edits.press("C")],
        [["L"], qsTr("Label it"), () => table.edits.press("L")],
        [["M"], qsTr("Mark it as moved, or not"), () => table.edits.press("M")],
        [["Ctrl+D"], qsTr("Copy it"), () => table.edits.press("Ctrl+D")],
        [["Del"], qsTr("Remove it"), () => table.edits.press("Del")],
        [["F1"], qsTr("Help"), () => table.showHelp()],
        [["?"], qsTr("This list"), () => explain()]]
    // These belong to the controls that they work.
    readonly property var others: [
        [["1…9"], qsTr("The buttons under the prompt")],
        [["Tab", "Enter"], qsTr("Go from one control or piece to the next, and press it")],
        [[qsTr("Shift+drag"), qsTr("Ctrl+click")], qsTr("Select pieces")],
        [["Space"], qsTr("Hurry a move")],
        [["Escape"], qsTr("Close what is open, or take back a waypoint")],
        [["Ctrl+N", "Ctrl+O"], qsTr("Start or open another game")],
        [["F11"], qsTr("Full screen")]]

    function explain(): void {
        table.tell(qsTr("Keys"), [...bindings, ...others].map(key => qsTr("%1:  %2").arg(key[0].join(", ")).arg(key[1])).join("\n"), null);
    }

    Connections {
        target: keys.views

        function onKeysRequested(): void {
            keys.explain();
        }
    }
    Shortcut {
        sequence: "Space"
        enabled: keys.game.motion.moving
        onActivated: keys.game.motion.hurry()
    }
    Repeater {
        model: keys.bindings.length

        Item {
            id: binding

            required property int index

            Shortcut {
                sequences: keys.bindings[binding.index][0]
                enabled: keys.active
                onActivated: keys.bindings[binding.index][2]()
            }
        }
    }
}
