pragma ComponentBehavior: Bound
import QtQuick

// One of a long list of things, found by typing part of its name.
Column {
    id: picker

    required property string label
    // Each has an id and a name.
    required property var things
    property alias hint: field.hint
    property var picked: null
    readonly property var matches: picked || field.text === "" ? [] : things.filter(thing => folding.fold(thing.name).includes(folding.fold(field.text))).slice(0, 8)
    // Something has been typed, and nothing picked.
    readonly property bool unsettled: visible && field.text !== "" && !picked

    function pick(thing: var): void {
        picked = thing ?? null;
        field.text = thing?.name ?? "";
    }

    width: parent.width
    spacing: Theme.gap / 2

    TextFolding {
        id: folding
    }
    Row {
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            width: 110
            text: picker.label
        }
        PlainField {
            id: field

            objectName: "name " + picker.label
            width: picker.width - 110
            font.bold: picker.picked !== null
            onTextEdited: picker.picked = null
            onAccepted: picker.pick(picker.picked ?? picker.matches[0])
        }
    }
    ChoiceRow {
        visible: picker.matches.length > 0
        labels: picker.matches.map(thing => thing.name)
        chosen: -1
        onPicked: index => picker.pick(picker.matches[index])
    }
}
