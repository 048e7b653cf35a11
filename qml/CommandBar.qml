pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A module's own buttons.
Flow {
    id: bar

    required property Commands commands
    // As the "menu" request gives them, and the things that it was about.
    required property var lines
    property var things: []
    readonly property var listed: Array.from(lines).filter(line => !line.unlisted)

    spacing: 2
    enabled: commands.active

    Repeater {
        model: bar.listed.length

        PlainButton {
            id: button

            required property int index
            readonly property var line: bar.listed[index] ?? {}

            objectName: "button " + (line.label ?? line.hint ?? "")
            height: 34
            small: true
            leftPadding: face.visible ? face.width + (text ? 9 : 3) : 7
            rightPadding: text ? 7 : 3
            enabled: !line.disabled
            checked: line.tool === "board " + bar.commands.secondBoard
            text: [line.label, line.lines && line.label ? "▾" : ""].filter(part => part).join(" ")
            hint: [line.hint, line.key ? `(${line.key})` : ""].filter(part => part).join(" ")
            Accessible.name: line.label ?? line.hint ?? ""
            onClicked: line.lines ? bar.commands.show(bar.commands.choicesOf(line.lines, bar.things), button, 0, height) : bar.commands.run(line, bar.things)

            IconItem {
                id: face

                objectName: "icon " + path
                x: 3
                anchors.verticalCenter: parent.verticalCenter
                studio: bar.commands.game.studio
                path: button.line.picture ?? ""
                visible: path !== ""
            }
        }
    }
}
