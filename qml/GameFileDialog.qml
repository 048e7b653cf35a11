import QtQuick
import QtQuick.Dialogs
import Sandtable

FileDialog {
    required property Lobby lobby

    title: qsTr("Open a game")
    currentFolder: lobby.gamesUrl
    nameFilters: [qsTr("Games, turns, modules and VASSAL files (*.sandtable *.sandturn *.sandmod *.vmod *.vsav *.vlog)"), qsTr("All files (*)")]
    onAccepted: lobby.open(selectedFile)
}
