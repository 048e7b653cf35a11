pragma Singleton
import QtQuick

// How well the computer can play.
QtObject {
    readonly property var all: [{
            id: "easy",
            name: qsTr("Easy")
        }, {
            id: "normal",
            name: qsTr("Normal")
        }, {
            id: "hard",
            name: qsTr("Hard")
        }]
}
