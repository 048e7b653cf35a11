pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A piece off the map: in a hand, a panel or a spread stack.
PieceHandle {
    id: view

    // For a delegate whose row is about to go.
    readonly property var blank: ({
            key: "",
            title: "",
            name: "",
            ratings: "",
            description: "",
            width: 1,
            height: 1,
            actionable: false,
            focused: false
        })
    property real zoom: 1
    // If it is not 0, the piece is shown by its name, in that width.
    property real nameWidth: 0
    // Whoever holds the view tells of the piece, so that it needs no tip.
    property bool quiet: false
    property bool eager: false

    objectName: "piece " + piece.key
    width: nameWidth || Math.round(piece.width * zoom)
    height: nameWidth ? 19 : Math.round(piece.height * zoom)
    outlined: nameWidth === 0
    activeFocusOnTab: legal || activeFocus
    onPicked: (x, y) => table.clickPiece(piece, view, x, y)
    onMenuRequested: (x, y) => table.showContextMenu(piece, "", view, x, y)
    onLifted: (x, y) => table.carry([piece], "", view, x, y)
    onPointedAtChanged: {
        if (!quiet)
            table.describe(view, pointedAt ? piece : null, eager);
    }

    Lazy {
        anchors.fill: parent
        fills: true
        content: view.nameWidth ? name : picture
    }
    Component {
        id: picture

        PieceItem {
            studio: view.table.game.studio
            look: view.piece.look
        }
    }
    Component {
        id: name

        PlainLabel {
            text: view.piece.name
            color: view.pointedAt ? Theme.link : Theme.ink
            font.bold: view.legal
            font.pixelSize: Theme.smallText
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
