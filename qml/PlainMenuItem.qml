import QtQuick
import QtQuick.Controls.Basic

MenuItem {
    id: item

    property bool byHand: false
    property bool quiet: false
    property bool ticked: false
    property bool parted: false

    implicitHeight: Theme.controlHeight - 2
    Accessible.checked: ticked

    contentItem: PlainLabel {
        text: item.text
        color: item.byHand ? Theme.warning : item.quiet ? Theme.quietInk : Theme.ink
        elide: Text.ElideRight
        verticalAlignment: Text.AlignVCenter
    }
    background: Rectangle {
        color: item.highlighted ? Theme.controlHover : Theme.clear

        Rectangle {
            width: item.width
            height: 1
            visible: item.parted
            color: Theme.hairline
        }
        PlainLabel {
            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            visible: item.ticked
            text: "✓"
            Accessible.ignored: true
        }
    }
}
