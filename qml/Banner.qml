import QtQuick
import QtQuick.Layouts

// A message that stays until it is dismissed.
Rectangle {
    id: banner

    property string text

    visible: text !== ""
    implicitHeight: row.implicitHeight + 2 * Theme.gap
    color: Theme.warningWash
    border.color: Theme.warning

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Theme.gap

        PlainLabel {
            objectName: "banner text"
            Layout.fillWidth: true
            text: banner.text
            color: Theme.warning
            wrapMode: Text.Wrap
            maximumLineCount: 8
            elide: Text.ElideRight
        }
        PlainButton {
            text: qsTr("Dismiss")
            onClicked: banner.text = ""
        }
    }
}
