import QtQuick

// Names come from modules and players, so no text is ever read as markup.
Text {
    color: Theme.ink
    font.pixelSize: Theme.text
    textFormat: Text.PlainText
}
