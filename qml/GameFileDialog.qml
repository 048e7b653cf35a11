import QtQuick
import QtQuick.Dialogs
import Sandtable

FileDialog {
    required property Lobby lobby

    title: qsTr("Open a game")
    currentFolder: lobby.gamesUrl
    nameFilters: [qsTr("Games, turns and VASSAL files (*.sandtable *.sandturn *.vmod *.vsav *.vlog)"), qsTr("All files (*)")]
    onAccepted: lobby.open(selectedFile)
}
