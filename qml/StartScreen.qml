pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Games to go back to on the left, and a new one to set up on the right.
Item {
    id: screen

    required property Lobby lobby
    required property bool canGoBack

    signal backRequested
    signal openRequested
    signal joinRequested

    Rectangle {
        id: shelf

        width: Math.round(Math.max(320, Math.min(440, screen.width * 0.27)))
        height: screen.height
        color: Theme.desk

        Column {
            id: masthead

            x: 3 * Theme.gap
            y: 3 * Theme.gap
            width: shelf.width - 2 * x
            spacing: Theme.gap

            Heading {
                text: "Sandtable"
                color: Theme.inkOnDark
                font.pixelSize: Theme.titleText + 12
                font.bold: false
            }
            Paragraph {
                text: qsTr("The rules are kept for you. The last word is yours.")
                color: Theme.quietInkOnDark
                bottomPadding: Theme.gap
            }
            Flow {
                width: masthead.width
                spacing: Theme.gap

                PlainButton {
                    objectName: "back"
                    text: qsTr("Back to the table")
                    primary: true
                    visible: screen.canGoBack
                    onClicked: screen.backRequested()
                }
                PlainButton {
                    text: qsTr("Open a game file…")
                    onClicked: screen.openRequested()
                }
                PlainButton {
                    objectName: "join"
                    text: qsTr("Join…")
                    hint: qsTr("Take a seat in a game that someone else hosts")
                    onClicked: screen.joinRequested()
                }
                PlainButton {
                    objectName: "manual"
                    text: qsTr("Manual")
                    onClicked: Manual.wanted()
                }
            }
            Heading {
                topPadding: 2 * Theme.gap
                text: qsTr("Recent games")
                color: Theme.inkOnDark
            }
            Paragraph {
                text: recent.count === 0 ? qsTr("None yet. Every move is saved as it is made, in %1.").arg(screen.lobby.gamesFolder) : ""
                color: Theme.quietInkOnDark
                font.pixelSize: Theme.smallText
            }
        }
        ListView {
            id: recent

            anchors.fill: parent
            anchors.margins: 2 * Theme.gap
            anchors.topMargin: masthead.y + masthead.height + Theme.gap
            model: screen.lobby.savedGames
            clip: true
            boundsBehavior: Flickable.StopAtBounds

            delegate: ChoiceCard {
                required property var modelData
                readonly property string standing: modelData.finished ? qsTr("Finished") : modelData.acting ? qsTr("%1 to play").arg(modelData.acting) : ""

                objectName: "saved game"
                width: recent.width
                againstDesk: true
                text: modelData.title ?? modelData.name
                detail: [modelData.tracks, [standing, modelData.played].filter(part => part).join(" · "), modelData.title ? modelData.name : ""].filter(part => part).join("\n")
                onClicked: modelData.link ? screen.lobby.join(modelData.link) : screen.lobby.open(modelData.url)
            }
        }
    }
    NewGameForm {
        anchors.fill: parent
        anchors.leftMargin: shelf.width
        lobby: screen.lobby
    }
}
