pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

Button {
    id: button

    property bool primary: false
    property bool marked: false
    property bool small: false
    // It lies on the dark bar, and has no face until it is pointed at.
    property bool onDesk: false
    property string hint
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

    contentItem: PlainLabel {
        text: button.text
        color: button.dark || button.onDesk ? Theme.inkOnDark : Theme.ink
        font.pixelSize: button.small ? Theme.smallText : Theme.text
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
    background: Rectangle {
        readonly property color atRest: button.dark ? Theme.primary : button.onDesk || button.flat ? Theme.clear : Theme.control
        readonly property color pointedAt: button.dark ? Theme.primaryHover : button.onDesk ? Theme.deskHover : Theme.controlHover

        radius: Theme.radius
        color: button.hovered ? pointedAt : atRest
        border.color: button.visualFocus ? Theme.chosen : button.marked ? Theme.legal : Theme.border
        border.width: button.visualFocus || button.marked ? 3 : button.onDesk || button.flat || button.dark ? 0 : 1
    }

    Lazy {
        active: button.hint !== "" && button.hovered

        content: PlainToolTip {
            parent: button
            visible: !button.down
            text: button.hint
        }
    }
}
