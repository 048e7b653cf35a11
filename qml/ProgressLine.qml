import QtQuick

// How far the computer has got with its thinking.
Rectangle {
    id: line

    // From 0 to 1. With 0 it is not shown.
    required property real progress

    height: 4
    visible: progress > 0
    color: Theme.hairline
    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("Thinking: %1%").arg(Math.round(100 * progress))

    Rectangle {
        width: line.width * line.progress
        height: line.height
        color: Theme.primary
    }
}
