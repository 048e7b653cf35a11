import QtQuick
import QtQuick.Controls.Basic

Button {
    id: button

    property bool primary: false
    property bool marked: false
    readonly property bool dark: primary || checked

    Accessible.name: text
    implicitHeight: Math.max(Theme.controlHeight, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: 10
    verticalPadding: 4
    opacity: enabled ? 1 : 0.45

    contentItem: PlainLabel {
        text: button.text
        color: button.dark ? Theme.inkOnDark : Theme.ink
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
    background: Rectangle {
        radius: Theme.radius
        color: button.dark ? (button.hovered ? Theme.primaryHover : Theme.primary)
                           : (button.hovered ? Theme.controlHover : Theme.control)
        border.color: button.visualFocus ? Theme.chosen : button.marked ? Theme.legal : Theme.border
        border.width: button.visualFocus || button.marked ? 3 : 1
    }
}
