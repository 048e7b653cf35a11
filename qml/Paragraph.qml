import QtQuick

// Text that fills the width of a column.
PlainLabel {
    width: parent.width
    visible: text !== ""
    wrapMode: Text.Wrap
    lineHeight: 1.08
}
