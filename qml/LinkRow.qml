import QtQuick
import QtQuick.Layouts
import Sandtable

// One seat's link, or the spectators'.
RowLayout {
    id: row

    required property GameClient game
    required property Hospitality hospitality
    required property string seat
    required property string name
    readonly property string link: hospitality.links[seat] ?? ""
    readonly property bool invited: link !== "" || Array.from(game.status.invited).includes(seat)

    width: parent.width
    spacing: Theme.gap / 2

    PlainLabel {
        Layout.preferredWidth: 100
        text: row.name
        font.bold: true
        elide: Text.ElideRight
    }
    PlainField {
        objectName: "link " + row.seat
        Layout.fillWidth: true
        readOnly: true
        text: row.link
        hint: row.invited ? qsTr("Has a link already") : ""
        font.pixelSize: Theme.smallText
        onTextChanged: cursorPosition = 0
    }
    PlainButton {
        text: qsTr("Copy")
        primary: enabled
        enabled: row.link !== ""
        onClicked: row.hospitality.copy(row.link)
    }
    PlainButton {
        objectName: "new link " + row.seat
        text: qsTr("New link")
        hint: qsTr("Any older one stops working")
        onClicked: row.hospitality.makeLink(row.seat)
    }
}
