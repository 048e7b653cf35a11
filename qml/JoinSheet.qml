import QtQuick
import Sandtable

Sheet {
    id: sheet

    required property Lobby lobby

    function join(): void {
        close();
        lobby.join(link.text);
    }

    title: qsTr("Join a game")
    onOpened: {
        link.text = "";
        link.forceActiveFocus();
    }

    Paragraph {
        text: qsTr("Paste the link that the host sent you. You need not have the game's module: its map and counters come from the host, and no program does. The game then stays under Recent games.")
    }
    PlainField {
        id: link

        objectName: "link to join"
        width: parent.width
        maximumLength: 2000
        hint: "sandtable://…"
        onAccepted: sheet.join()
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "confirm"
            text: qsTr("Join")
            primary: true
            enabled: link.text !== ""
            onClicked: sheet.join()
        }
        PlainButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
    }
}
