import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import Sandtable

ApplicationWindow {
    id: window

    required property Lobby lobby
    required property GameClient game
    property bool playing: false

    title: playing ? qsTr("%1 – Sandtable").arg(game.module.name) : "Sandtable"
    width: Math.min(1600, Screen.desktopAvailableWidth)
    height: Math.min(1000, Screen.desktopAvailableHeight)
    minimumWidth: 1020
    minimumHeight: 600
    visible: true
    color: Theme.panel

    Connections {
        target: window.lobby

        function onFailed(message: string): void {
            banner.text = message;
        }
    }
    Connections {
        target: window.game

        function onBegan(): void {
            banner.text = "";
            window.playing = true;
        }
        function onViewChanged(): void {
            banner.text = "";
        }
        function onRefused(message: string): void {
            banner.text = message;
        }
    }

    Shortcut {
        sequence: "Ctrl+N"
        onActivated: window.playing = false
    }
    Shortcut {
        sequence: "Ctrl+O"
        onActivated: openDialog.open()
    }
    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: window.close()
    }

    FileDialog {
        id: openDialog

        title: qsTr("Open a game")
        currentFolder: window.lobby.gamesUrl
        nameFilters: [qsTr("Sandtable games (*.sandtable)"), qsTr("All files (*)")]
        onAccepted: window.lobby.open(selectedFile)
    }

    Banner {
        id: banner

        width: parent.width
    }
    StartScreen {
        anchors.fill: parent
        anchors.topMargin: banner.height
        visible: !window.playing
        lobby: window.lobby
        canGoBack: window.game.file !== ""
        onBackRequested: window.playing = true
        onOpenRequested: openDialog.open()
    }
    GameScreen {
        anchors.fill: parent
        anchors.topMargin: banner.height
        visible: window.playing
        game: window.game
        onNewRequested: window.playing = false
        onOpenRequested: openDialog.open()
    }
}
