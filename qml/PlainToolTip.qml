import QtQuick
import QtQuick.Controls.Basic

ToolTip {
    id: tip

    delay: 600
    width: Math.min(implicitWidth, 320)

    contentItem: PlainLabel {
        text: tip.text
        wrapMode: Text.Wrap
    }
    background: Rectangle {
        color: Theme.raised
        border.color: Theme.border
        radius: Theme.radius
    }
}
