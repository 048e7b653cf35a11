import QtQuick
import Sandtable

// A piece that can be clicked, right-clicked and dragged.
Item {
    id: view

    required property Interaction table
    required property var piece
    property real zoom: 1
    // On the map a piece stands for the stack under it: a click is for the place, and Shift drags them all.
    property var stack: []
    property bool legal: piece.actionable
    property bool chosen: piece.focused
    readonly property bool standsForPlace: stack.length > 0 && piece.at !== ""

    signal placeClicked(real x, real y)

    width: piece.width * zoom
    height: piece.height * zoom
    objectName: (standsForPlace ? "top " : "piece ") + piece.key
    Accessible.role: Accessible.Button
    Accessible.name: piece.about

    Rectangle {
        anchors.fill: parent
        anchors.margins: view.chosen ? -5 : -3
        visible: view.legal
        radius: Theme.radius + 2
        color: Theme.legal
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: -3
        visible: view.chosen
        radius: Theme.radius
        color: Theme.chosen
    }
    PieceItem {
        anchors.fill: parent
        rotation: view.piece.rotation
        game: view.table.game
        look: view.piece.look
    }

    MouseArea {
        id: mouse

        property point pressedAt
        property bool dragged

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        preventStealing: true
        cursorShape: view.legal ? Qt.PointingHandCursor : Qt.ArrowCursor

        onEntered: {
            const topmost = view.stack.length > 0 ? view.stack.slice(-16).reverse() : [view.piece];
            view.table.describe(view, topmost.map(one => one.about).join("\n"));
        }
        onExited: view.table.describe(null, "")
        onPressed: event => {
            view.table.describe(null, "");
            pressedAt = Qt.point(event.x, event.y);
            dragged = false;
        }
        onPositionChanged: event => {
            const far = Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 12;
            const whole = (event.modifiers & Qt.ShiftModifier) && view.stack.length > 0;
            if ((pressedButtons & Qt.LeftButton) && (dragged ? view.table.dragging : far)) {
                dragged = true;
                view.table.carry(whole ? Array.from(view.stack) : [view.piece], mouse, event.x, event.y);
            }
        }
        onReleased: view.table.drop()
        onCanceled: view.table.carried = []
        onClicked: event => {
            if (dragged)
                return;
            if (event.button === Qt.RightButton)
                view.table.showContextMenu(view.piece, view.standsForPlace ? view.piece.at : "", mouse, event.x, event.y);
            else if (view.standsForPlace)
                view.placeClicked(event.x, event.y);
            else
                view.table.clickPiece(view.piece, mouse, event.x, event.y);
        }
    }
}
