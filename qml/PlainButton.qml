pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

Button {
    id: button

    property bool primary: false
    property bool small: false
    // It lies on the dark bar, and has no face until it is pointed at.
    property bool againstDesk: false
    property string hint
    // It has been pressed since the pointer came, so its hint would only hide what that opened.
    property bool used: false
    readonly property bool dark: primary || checked

    Accessible.name: text
    Accessible.description: hint
    implicitWidth: Math.max(implicitHeight, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(small ? Theme.smallControlHeight : Theme.controlHeight, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: small ? 7 : 10
    verticalPadding: small ? 2 : 4
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.45
    Keys.onReturnPressed: clicked()
    onPressed: used = true
    onHoveredChanged: used = false

    contentItem: PlainLabel {
        text: button.text
        color: button.dark || button.againstDesk ? Theme.inkOnDark : Theme.ink
        font.pixelSize: button.small ? Theme.smallText : Theme.text
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
    background: Rectangle {
        readonly property color atRest: button.dark ? Theme.primary : button.againstDesk || button.flat ? Theme.clear : Theme.control
        readonly property color pointedAt: button.dark ? Theme.primaryHover : button.againstDesk ? Theme.deskHover : Theme.controlHover

        radius: Theme.radius
        color: button.hovered ? pointedAt : atRest
        border.color: button.visualFocus ? Theme.chosen : Theme.border
        border.width: button.visualFocus ? 3 : button.againstDesk || button.flat || button.dark ? 0 : 1
    }

    Lazy {
        active: button.hint !== "" && button.hovered && !button.used

        content: PlainToolTip {
            parent: button
            visible: true
            text: button.hint
        }
    }
}
