import QtQuick

// A few characters pinned to the map, centred on a point.
Rectangle {
    property point at
    property alias text: label.text

    x: Math.round(at.x - width / 2)
    y: Math.round(at.y - height / 2)
    width: Math.max(height, label.implicitWidth + 8)
    height: 16
    radius: height / 2
    border.color: Theme.halo

    PlainLabel {
        id: label

        anchors.centerIn: parent
        color: Theme.inkOnDark
        font.pixelSize: Theme.tinyText
        font.bold: true
    }
}
