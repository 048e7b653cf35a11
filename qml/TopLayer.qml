pragma ComponentBehavior: Bound
import QtQuick

// What floats over every panel of a window: a piece's tip, a dragged piece and the finder.
Interaction {
    id: sheet

    // The last that was shown, for the moment before its tip goes.
    property var tipSubject

    dropZone: ghost.zone
    onFinderWanted: finder.built().begin()
    onPlaceWanted: (question, taker) => finder.built().pickPlace(question, taker)
    onTipShownChanged: {
        tipSubject = tipShown ?? tipSubject;
        tip.active = tipShown !== null;
    }

    Lazy {
        id: tip

        active: false

        content: PieceTip {
            table: sheet
            piece: sheet.tipSubject.piece
            beside: sheet.tipSubject.box
            above: sheet.tipSubject.eager
            room: Qt.size(sheet.width, sheet.height)
            onHoveredChanged: sheet.inTip = hovered
        }
    }
    DragGhost {
        id: ghost

        x: sheet.carriedTo.x
        y: sheet.carriedTo.y
        table: sheet
    }
    LazyPopup {
        id: finder

        content: Finder {
            parent: sheet
            table: sheet
        }
    }
}
