import QtQuick
import QtQuick.Controls.Basic

MenuItem {
    id: item

    property bool byHand: false
    property bool quiet: false

    implicitHeight: Theme.controlHeight

    contentItem: PlainLabel {
        text: item.text
        color: item.byHand ? Theme.warning : item.quiet ? Theme.quietInk : Theme.ink
        elide: Text.ElideRight
        verticalAlignment: Text.AlignVCenter
    }
    background: Rectangle {
        color: item.highlighted ? Theme.controlHover : Theme.clear
    }
}
