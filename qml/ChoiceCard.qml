import QtQuick
import QtQuick.Controls.Basic

// A large button with a title and a few lines under it.
AbstractButton {
    id: card

    property string detail
    property bool onDesk: false

    padding: onDesk ? Theme.gap : 1.25 * Theme.gap
    implicitHeight: contentItem.implicitHeight + 2 * padding
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: detail
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: Theme.radius
        color: card.onDesk ? (card.hovered ? Theme.deskHover : Theme.clear) : card.checked ? Theme.rollWash : card.hovered ? Theme.control : Theme.raised
        border.color: card.visualFocus ? Theme.chosen : card.checked ? Theme.primary : Theme.hairline
        border.width: card.visualFocus || card.checked ? 2 : card.onDesk ? 0 : 1
    }
    contentItem: Column {
        spacing: 2

        Heading {
            width: card.availableWidth
            text: card.text
            color: card.onDesk ? Theme.inkOnDark : Theme.ink
            font.pixelSize: Theme.largeText + 1
        }
        Paragraph {
            text: card.detail
            color: card.onDesk ? Theme.quietInkOnDark : Theme.quietInk
            font.pixelSize: Theme.smallText
        }
    }
}
