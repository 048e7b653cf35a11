import QtQuick
import QtQuick.Dialogs
import Sandtable

FileDialog {
    required property Lobby lobby

    title: qsTr("Open a game")
    currentFolder: lobby.gamesUrl
    nameFilters: [qsTr("Games and VASSAL files (*.sandtable *.vmod *.vsav *.vlog)"), qsTr("All files (*)")]
    onAccepted: lobby.open(selectedFile)
}
