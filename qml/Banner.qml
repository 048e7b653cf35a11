import QtQuick

// A message that stays until it is dismissed.
Rectangle {
    id: banner

    property string text

    visible: text !== ""
    height: text === "" ? 0 : Math.max(label.height, dismiss.height) + 2 * Theme.gap
    color: Theme.warningWash
    border.color: Theme.warning

    PlainLabel {
        id: label

        objectName: "banner text"
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: dismiss.x - 2 * Theme.gap
        text: banner.text
        color: Theme.warning
        wrapMode: Text.Wrap
        maximumLineCount: 8
        elide: Text.ElideRight
    }
    PlainButton {
        id: dismiss

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: Theme.gap
        text: qsTr("Dismiss")
        onClicked: banner.text = ""
    }
}
