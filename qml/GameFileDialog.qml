import QtQuick
import QtQuick.Dialogs
import Sandtable

FileDialog {
    required property Lobby lobby

    title: qsTr("Open a game")
    currentFolder: lobby.gamesUrl
    nameFilters: [qsTr("Sandtable games (*.sandtable)"), qsTr("All files (*)")]
    onAccepted: lobby.open(selectedFile)
}
