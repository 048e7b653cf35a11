import QtQuick
import QtQuick.Controls.Basic
import Sandtable

Popup {
    id: sheet

    required property GameClient game

    function turnTo(key: string): void {
        view.show(key);
        open();
    }

    anchors.centerIn: parent
    width: Math.min(1180, parent.width - 4 * Theme.gap)
    height: parent.height - 6 * Theme.gap
    padding: Theme.gap
    modal: true
    focus: true

    background: Rectangle {
        color: Theme.panel
        border.color: Theme.border
        radius: Theme.radius
    }

    TitleRow {
        id: title

        text: qsTr("%1: rules, charts and history").arg(sheet.game.module.name)
        closerName: "close help"
        onClosed: sheet.close()
    }
    HelpView {
        id: view

        anchors.topMargin: title.height + Theme.gap / 2
        game: sheet.game
    }
}
