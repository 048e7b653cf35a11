import QtQuick
import QtQuick.Controls.Basic

TextField {
    id: field

    // Not `placeholderText`, which is read as markup.
    property string hint

    implicitHeight: Theme.controlHeight
    color: Theme.ink
    font.family: Theme.textFont
    font.pixelSize: Theme.text
    maximumLength: 500
    selectByMouse: true
    Accessible.name: hint

    background: Rectangle {
        radius: Theme.radius
        color: Theme.raised
        border.color: field.activeFocus ? Theme.chosen : Theme.border
    }

    PlainLabel {
        x: field.leftPadding
        width: field.width - field.leftPadding - field.rightPadding
        anchors.verticalCenter: parent.verticalCenter
        visible: field.text === "" && field.preeditText === ""
        text: field.hint
        color: Theme.quietInk
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
