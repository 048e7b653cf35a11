pragma ComponentBehavior: Bound
import QtQuick

// Stacks laid out side by side, and under them the ratings and actions of the piece last pointed at.
Column {
    id: tray

    required property Interaction table
    // Each has `pieces` and a `summary`.
    required property var stacks
    property real zoom: 1
    property real tallest: 300
    property bool dimsBystanders: false
    property string lastPointedAt
    readonly property var pieces: stacks.reduce((all, stack) => [...all, ...stack.pieces], [])
    readonly property var subject: pieces.find(piece => piece.key === lastPointedAt) ?? pieces.find(piece => piece.actionable) ?? pieces[0] ?? null
    readonly property bool large: pieces.some(piece => piece.width > 100)
    readonly property real pieceZoom: large ? 0.55 * zoom : zoom
    readonly property int gap: 9

    spacing: 2
    onSubjectChanged: table.pieceInQuestion = subject?.key ?? ""

    // A piece that the pointer only crosses, on its way to the buttons, does not take them over.
    Timer {
        id: dwell

        property string key

        interval: 160
        onKeyChanged: key === "" ? stop() : restart()
        onTriggered: tray.lastPointedAt = key
    }
    ScrollColumn {
        x: -Theme.gap / 2
        width: tray.width + Theme.gap
        height: Math.min(contentHeight, tray.tallest)

        Flow {
            width: parent.width
            padding: Theme.gap / 2
            spacing: tray.gap

            Repeater {
                model: tray.pieces.length

                PieceView {
                    required property int index

                    table: tray.table
                    piece: tray.pieces[index] ?? blank
                    zoom: tray.pieceZoom
                    quiet: !tray.large
                    opacity: tray.dimsBystanders && !legal && !chosen ? 0.45 : 1
                    onPointedAtChanged: {
                        if (pointedAt || dwell.key === piece.key)
                            dwell.key = pointedAt ? piece.key : "";
                    }
                }
            }
        }
    }
    PlainLabel {
        objectName: "tray title"
        width: tray.width
        text: tray.subject?.title ?? ""
        font.pixelSize: Theme.smallText
        font.bold: true
        elide: Text.ElideRight
    }
    PlainLabel {
        objectName: "tray ratings"
        width: tray.width
        visible: !tray.large
        text: tray.subject?.ratings || " "
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
        elide: Text.ElideRight
    }
    ActionButtons {
        width: tray.width
        // Room is kept for them, so that the pieces do not move under the pointer.
        height: Math.max(implicitHeight, Theme.smallControlHeight)
        visible: tray.pieces.some(piece => piece.actions.length > (tray.dimsBystanders ? 1 : 0))
        table: tray.table
        actions: tray.subject?.actions ?? []
        small: true
    }
}
