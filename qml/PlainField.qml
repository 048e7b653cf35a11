import QtQuick
import QtQuick.Controls.Basic

TextField {
    id: field

    implicitHeight: Theme.controlHeight
    color: Theme.ink
    placeholderTextColor: Theme.quietInk
    font.family: Theme.textFont
    font.pixelSize: Theme.text
    maximumLength: 500
    selectByMouse: true
    Accessible.name: placeholderText

    background: Rectangle {
        radius: Theme.radius
        color: Theme.raised
        border.color: field.activeFocus ? Theme.chosen : Theme.border
    }
}
