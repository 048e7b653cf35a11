import QtQuick

// A line of the log. Pointing at it rings its places on the map, and a click goes to them.
Rectangle {
    id: view

    required property Pointing table
    required property var line
    readonly property bool isHeading: line.style === "heading"
    readonly property bool isOverride: line.style === "override"
    readonly property int lookingAt: table.game.status.pastEntry

    signal chosen

    // A line that names no place is about wherever its pieces are now.
    function places(): var {
        return line.places.length > 0 ? line.places : Array.from(line.pieces).map(key => table.game.piece(key)?.at ?? "");
    }

    objectName: "line " + line.text
    height: words.height
    opacity: lookingAt === 0 || line.entry <= lookingAt ? 1 : table.inLesson ? 0 : 0.35
    color: line.entry === lookingAt ? Theme.chosenWash : isOverride ? Theme.warningWash : hover.hovered ? Theme.control : line.style === "roll" ? Theme.rollWash : Theme.clear

    Rectangle {
        objectName: "new " + view.line.text
        width: 3
        height: view.height
        visible: view.table.newsSince !== 0 && view.line.entry > view.table.newsSince
        color: Theme.chosen
    }
    PlainLabel {
        id: words

        width: parent.width - rule.width
        leftPadding: view.isHeading ? 4 : Theme.gap + 2
        topPadding: view.isHeading ? Theme.gap : 1
        bottomPadding: 1
        text: view.isOverride ? qsTr("Override: %1").arg(view.line.text) : view.line.text
        color: view.isOverride ? Theme.warning : view.line.style === "note" ? Theme.quietInk : Theme.ink
        font.family: view.isHeading ? Theme.headingFont : Theme.textFont
        font.pixelSize: view.isHeading ? Theme.text + 1 : Theme.smallText
        font.bold: view.isHeading
        wrapMode: Text.Wrap
    }
    RuleLink {
        id: rule

        objectName: "cited " + number
        anchors.right: parent.right
        table: view.table
        number: view.line.rule
        topPadding: words.topPadding + 2
        leftPadding: 4
        rightPadding: Theme.gap
        text: number
        font.underline: false
        font.pixelSize: Theme.tinyText
        activeFocusOnTab: false
    }
    HoverHandler {
        id: hover

        onHoveredChanged: view.table.pointedAt(hovered ? view.places() : [], false)
    }
    TapHandler {
        onTapped: {
            view.table.pointedAt(view.places(), true);
            view.chosen();
        }
    }
}
