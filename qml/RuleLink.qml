import QtQuick

// A rule's number, which opens its statement.
PlainLabel {
    id: link

    required property Overruling table
    required property string number

    objectName: "rule " + number
    visible: number !== ""
    text: qsTr("Rule %1").arg(number)
    color: Theme.link
    font.underline: true
    Accessible.role: Accessible.Link
    Accessible.name: qsTr("Rule %1").arg(number)
    activeFocusOnTab: true
    font.bold: activeFocus
    Keys.onReturnPressed: table.readRule(number)

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onClicked: link.table.readRule(link.number)
    }
}
