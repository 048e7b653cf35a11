pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// How the sides stand, the orders of those at the screen or the last results, and a box to type orders in.
ColumnLayout {
    id: panel

    required property Interaction table
    readonly property GameClient game: table.game
    readonly property OrderPad pad: table.orders
    readonly property var sides: Array.from(pad.sheet.sides ?? [])

    spacing: Theme.gap / 2

    Column {
        Layout.fillWidth: true

        Repeater {
            model: panel.sides.length

            SideRow {
                required property int index

                width: panel.width
                table: panel.table
                side: panel.sides[index] ?? {}
            }
        }
    }
    ChoiceRow {
        Layout.fillWidth: true
        visible: panel.pad.results.length > 0
        labels: [qsTr("Orders"), qsTr("Results of %1").arg(panel.pad.sheet.resolved)]
        chosen: panel.pad.showsResults ? 1 : 0
        onPicked: index => panel.pad.wantsResults = index === 1
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.fillHeight: true
        color: Theme.raised
        radius: Theme.radius

        ListView {
            objectName: "order list"
            anchors.fill: parent
            model: panel.pad.shown.length
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Orders")
            ScrollBar.vertical: ScrollBar {}

            delegate: OrderRow {
                required property int index

                width: panel.width
                table: panel.table
                order: panel.pad.shown[index] ?? {}
            }
        }
    }
    OrderBox {
        Layout.fillWidth: true
        visible: panel.game.status && panel.pad.claiming("write").length > 0
        pad: panel.pad
    }
}
