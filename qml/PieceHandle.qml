import QtQuick

// What every piece on the screen has: its outline, and the gestures that mean something on it.
MouseArea {
    id: handle

    required property Interaction table
    required property var piece
    property bool legal: piece.actionable
    property bool chosen: piece.focused
    property bool outlined: true
    property bool selected: table.selected.length > 0 && table.selected.includes(piece.key)
    // How far those beneath it in a stack stand out, up and to the right.
    property real overhang: 0
    readonly property bool pointedAt: (containsMouse && !pressed) || activeFocus
    property point pressedAt
    property bool dragged: false

    signal picked(real x, real y, int modifiers)
    signal menuRequested(real x, real y)
    signal lifted(real x, real y, int modifiers)

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    hoverEnabled: true
    preventStealing: true
    cursorShape: legal ? Qt.PointingHandCursor : Qt.ArrowCursor
    Accessible.role: Accessible.Button
    Accessible.name: piece.title
    Accessible.description: piece.ratings + piece.description
    Accessible.onPressAction: picked(width / 2, height / 2, Qt.NoModifier)
    Keys.onReturnPressed: picked(width / 2, height / 2, Qt.NoModifier)
    Keys.onMenuPressed: menuRequested(width / 2, height / 2)

    onContainsMouseChanged: {
        if (containsMouse || table.hoveredPiece?.key === piece.key)
            table.hoveredPiece = containsMouse ? piece : null;
    }
    onPieceChanged: {
        if (containsMouse)
            table.hoveredPiece = piece;
    }
    onPressed: event => {
        table.byTouch = event.source !== Qt.MouseEventNotSynthesized;
        pressedAt = Qt.point(event.x, event.y);
        dragged = false;
    }
    onPositionChanged: event => {
        const far = Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 12;
        if ((pressedButtons & Qt.LeftButton) && (dragged ? table.dragging : far)) {
            dragged = true;
            lifted(event.x, event.y, event.modifiers);
        }
    }
    onReleased: table.drop()
    onCanceled: table.carried = []
    onPressAndHold: event => {
        // With a mouse, a long press is only a slow click or the start of a drag.
        event.accepted = !dragged && table.byTouch;
        if (event.accepted)
            menuRequested(event.x, event.y);
    }
    onClicked: event => {
        if (dragged)
            return;
        if (event.button === Qt.RightButton)
            menuRequested(event.x, event.y);
        else
            picked(event.x, event.y, event.modifiers);
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: handle.chosen || handle.activeFocus ? -4 : -3
        anchors.topMargin: anchors.margins - handle.overhang
        anchors.rightMargin: anchors.margins - handle.overhang
        visible: handle.outlined && (handle.legal || handle.chosen || handle.activeFocus || handle.selected)
        radius: Theme.radius + 2
        color: handle.activeFocus || handle.selected ? Theme.selection : handle.chosen ? Theme.chosen : Theme.legalBright
        border.color: Theme.legalEdge
        border.width: handle.legal ? (handle.chosen ? 2 : 1) : 0
    }
}
