import QtQuick

// Where a dragged piece would go: the fields of a "move" edit, and a name for them.
DropArea {
    property var destination: ({})
    property string destinationName
}
