pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

ThemedWindow {
    id: window

    required property Lobby lobby
    required property Hospitality hospitality
    required property GameClient game
    required property Workbench workbench
    required property bool startsBrowsing
    // The start screen is showing. It is not even built if a game was named.
    property bool browsing: false
    // A refusal stays up until this changes.
    readonly property string situation: `${game.status.entry} ${game.status.pastEntry} ${game.status.covered}`

    function chooseFile(): void {
        fileChooser.active = true;
        (fileChooser.item as GameFileDialog).open();
    }

    name: "main"
    title: browsing || !game.isOpen ? "Sandtable" : qsTr("%1: %2 – Sandtable").arg(game.module.name).arg(game.status.scenario)
    width: Math.min(1920, Screen.desktopAvailableWidth)
    height: Math.min(1080, Screen.desktopAvailableHeight)
    minimumWidth: 1020
    minimumHeight: 600
    onClosing: Qt.quit()
    onSituationChanged: banner.text = ""
    onBrowsingChanged: {
        if (browsing) {
            start.active = true;
            lobby.refresh();
        }
    }
    Component.onCompleted: browsing = startsBrowsing

    SystemPalette {
        id: desktop
    }
    Binding {
        target: Theme
        property: "dark"
        value: window.preferences.theme === "dark" || (window.preferences.theme === "system" && desktop.window.hslLightness < 0.5)
    }
    Binding {
        target: window.game.motion
        property: "pace"
        value: window.preferences.pace
    }

    Connections {
        target: window.lobby

        function onFailed(message: string, damagedFile: string): void {
            banner.text = message;
            banner.damagedFile = damagedFile;
            window.browsing = window.browsing || !window.game.isOpen;
        }
        function onChoiceNeeded(): void {
            window.browsing = true;
            window.lobby.refresh();
        }
    }
    Connections {
        target: window.game

        function onBegan(): void {
            banner.text = "";
            window.browsing = false;
        }
        function onRefused(message: string): void {
            banner.text = message;
        }
    }

    Connections {
        target: window.workbench

        function onRefused(message: string): void {
            banner.text = message;
        }
    }

    Shortcut {
        sequence: "Ctrl+N"
        onActivated: window.browsing = true
    }
    Shortcut {
        sequence: "Ctrl+O"
        onActivated: window.chooseFile()
    }
    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: window.close()
    }
    Shortcut {
        sequences: window.browsing ? ["F1", "Shift+F1"] : ["Shift+F1"]
        onActivated: Manual.wanted()
    }
    Shortcut {
        sequence: "F11"
        onActivated: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen()
    }

    Lazy {
        id: fileChooser

        active: false

        content: GameFileDialog {
            lobby: window.lobby
        }
    }

    Lazy {
        id: manual

        active: false

        content: ManualWindow {
            preferences: window.preferences
        }
    }
    Connections {
        target: Manual

        function onWanted(): void {
            manual.active = true;
            (manual.item as ManualWindow).present();
        }
    }

    LazyPopup {
        id: joiner

        content: JoinSheet {
            parent: window.contentItem
            lobby: window.lobby
        }
    }

    Column {
        id: banners

        Banner {
            id: banner

            property string damagedFile

            width: window.width
            choices: damagedFile === "" ? [] : [{
                    label: qsTr("Recover a copy"),
                    run: () => window.lobby.recover(damagedFile)
                }]
            onTextChanged: damagedFile = ""
        }
        Banner {
            width: window.width
            dismissible: false
            text: window.workbench.problem
        }
    }
    Lazy {
        id: start

        anchors.fill: parent
        anchors.topMargin: banners.height
        active: false
        fills: true
        visible: window.browsing

        content: StartScreen {
            lobby: window.lobby
            canGoBack: window.game.isOpen
            onBackRequested: window.browsing = false
            onOpenRequested: window.chooseFile()
            onJoinRequested: joiner.show()
        }
    }
    GameScreen {
        anchors.fill: parent
        anchors.topMargin: banners.height
        visible: !window.browsing && window.game.isOpen
        game: window.game
        hospitality: window.hospitality
        workbench: window.workbench
        preferences: window.preferences
        onNewRequested: window.browsing = true
        onOpenRequested: window.chooseFile()
        onJoinRequested: joiner.show()
        onRetryRequested: window.lobby.retryRules(window.game.file)
    }
    Heading {
        objectName: "opening"
        anchors.centerIn: parent
        visible: !window.browsing && !window.game.isOpen
        text: qsTr("Opening…")
        color: Theme.quietInk
    }
    DropArea {
        anchors.fill: parent
        keys: ["text/uri-list"]
        onDropped: drop => {
            window.lobby.open(drop.urls[0]);
            drop.accept(Qt.CopyAction);
        }
    }
}
