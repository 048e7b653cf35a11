import QtQuick

// Names come from modules and players, so no text is ever read as markup.
Text {
    color: Theme.ink
    font.family: Theme.textFont
    font.pixelSize: Theme.text
    font.hintingPreference: Font.PreferVerticalHinting
    textFormat: Text.PlainText
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
