import QtQuick

// A panel in a window of its own, with menus and sheets that open in it.
ThemedWindow {
    id: window

    required property Interaction home
    readonly property alias table: interaction

    preferences: home.preferences
    minimumWidth: 320
    minimumHeight: 240

    Shortcut {
        sequence: "S"
        onActivated: interaction.toggleCover()
    }
    Spread {
        z: 1
        table: interaction
    }
    WhyNotPanel {
        z: 1
        width: Math.min(parent.width, 400)
        tallest: parent.height
        table: interaction
    }
    TopLayer {
        id: interaction

        z: 1
        anchors.fill: parent
        game: window.home.game
        preferences: window.preferences
        asksForDice: false
        inLesson: window.home.inLesson
        newsSince: window.home.newsSince
        onPointedAt: (places, travel) => window.home.pointedAt(places, travel)
    }
}
