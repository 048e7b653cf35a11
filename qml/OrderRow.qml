import QtQuick
import Sandtable

// An order, with what came of it and why. Pointing at it rings its places on the map.
Rectangle {
    id: row

    required property Interaction table
    required property var order
    readonly property bool amiss: order.fate === "failed" || order.fate === "refused"

    objectName: "order " + order.text
    height: Math.max(words.height + 4, cancel.visible ? cancel.height : 0)
    color: hover.hovered ? Theme.control : Theme.clear
    Accessible.role: Accessible.ListItem
    Accessible.name: [table.game.seatName(order.seat ?? ""), order.text, order.remark].join(". ")

    Rectangle {
        width: 4
        height: row.height
        color: row.order.seat ? row.table.game.seatColour(row.order.seat) : Theme.neutral
    }
    Column {
        id: words

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: row.width - x - 34

        Paragraph {
            text: (row.amiss ? "✗ " : row.order.fate === "done" ? "✓ " : "") + (row.order.text ?? "")
            color: row.amiss ? Theme.warning : row.order.fate === "wanted" ? Theme.quietInk : Theme.ink
            font.pixelSize: Theme.smallText
            font.bold: row.order.fate === "given"
        }
        Paragraph {
            objectName: "remark on " + row.order.text
            // A plain success needs no more than its tick.
            text: row.order.fate === "done" && !row.order.rule ? "" : row.order.remark ?? ""
            color: Theme.quietInk
            font.pixelSize: Theme.tinyText + 1
        }
    }
    RuleLink {
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        table: row.table
        number: cancel.visible ? "" : row.order.rule ?? ""
        text: number
        font.pixelSize: Theme.tinyText
    }
    PlainButton {
        id: cancel

        objectName: "cancel " + row.order.text
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        visible: Boolean(row.order.cancel) && row.table.game.status.pastEntry === 0
        small: true
        flat: true
        text: "×"
        Accessible.name: qsTr("Take this order back")
        onClicked: row.table.orders.write(row.order.seat, row.order.cancel)
    }
    HoverHandler {
        id: hover

        onHoveredChanged: row.table.pointedAt(hovered ? Array.from(row.order.places ?? []) : [], false)
    }
}
