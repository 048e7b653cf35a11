import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// A window in the theme's colours that remembers where it was.
ApplicationWindow {
    id: window

    required property Preferences preferences
    required property string name

    color: Theme.panel
    font.family: Theme.textFont
    font.pixelSize: Theme.text
    palette.window: Theme.raised
    palette.windowText: Theme.ink
    palette.base: Theme.raised
    palette.text: Theme.ink
    palette.button: Theme.control
    palette.buttonText: Theme.ink
    palette.light: Theme.control
    palette.midlight: Theme.hairline
    palette.mid: Theme.border
    palette.dark: Theme.quietInk
    palette.highlight: Theme.primary
    palette.highlightedText: Theme.inkOnDark

    WindowMemory {
        preferences: window.preferences
        window: window
        name: window.name
    }
}
