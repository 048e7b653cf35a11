import QtQuick
import QtQuick.Controls.Basic

// A large button with a title and a few lines under it.
AbstractButton {
    id: card

    property string detail
    property bool againstDesk: false

    padding: againstDesk ? Theme.gap : 1.25 * Theme.gap
    implicitHeight: contentItem.implicitHeight + 2 * padding
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: detail
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: Theme.radius
        color: card.againstDesk ? (card.hovered ? Theme.deskHover : Theme.clear) : card.checked ? Theme.rollWash : card.hovered ? Theme.control : Theme.raised
        border.color: card.visualFocus ? Theme.chosen : card.checked ? Theme.primary : Theme.hairline
        border.width: card.visualFocus || card.checked ? 2 : card.againstDesk ? 0 : 1
    }
    contentItem: Column {
        spacing: 2

        Heading {
            width: card.availableWidth
            text: card.text
            color: card.againstDesk ? Theme.inkOnDark : Theme.ink
            font.pixelSize: Theme.largeText + 1
        }
        Paragraph {
            text: card.detail
            color: card.againstDesk ? Theme.quietInkOnDark : Theme.quietInk
            font.pixelSize: Theme.smallText
        }
    }
}
