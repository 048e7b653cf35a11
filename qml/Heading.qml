import QtQuick

PlainLabel {
    font.family: Theme.headingFont
    font.pixelSize: Theme.headingText
    font.bold: true
    elide: Text.ElideRight
    Accessible.role: Accessible.Heading
}
