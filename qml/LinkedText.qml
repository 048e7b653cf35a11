pragma ComponentBehavior: Bound
import QtQuick

// A module's prose, in which rule numbers are links. They are laid over the text, so none of it is read as markup.
TextEdit {
    id: prose

    // As in game.module.rules.
    property var rules: []
    // Words to highlight, already folded.
    property var sought: []
    readonly property var links: findLinks()
    readonly property var hits: findHits()

    signal ruleRequested(string number)
    signal linkFocused(Item link)

    // A number with no point in it counts only in brackets, or every figure in the text would be a link.
    function findLinks(): var {
        const stated = new Set(Array.from(rules).map(rule => rule.id));
        const pattern = /\d+(?:\.\d+)+|\((\d+)\)/g;
        const found = [];
        for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
            const number = match[1] ?? match[0];
            if (stated.has(number))
                found.push({
                        start: match.index + match[0].indexOf(number),
                        word: number
                    });
        }
        return found;
    }

    function findHits(): var {
        const plain = sought.length > 0 ? folding.fold(text) : "";
        const found = [];
        for (const word of sought.filter(one => one.length > 1))
            for (let start = plain.indexOf(word); start >= 0; start = plain.indexOf(word, start + word.length))
                found.push({
                        start,
                        word
                    });
        return found;
    }

    // `layout` is whatever moves the text, so that a binding follows it.
    function boxOf(span: var, layout: var): rect {
        const first = positionToRectangle(Math.min(span.start, length));
        const last = positionToRectangle(Math.min(span.start + span.word.length, length));
        return Qt.rect(first.x, first.y, last.y === first.y ? last.x - first.x : metrics.advanceWidth(span.word), first.height);
    }

    readOnly: true
    selectByMouse: true
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    color: Theme.ink
    selectionColor: Theme.primary
    selectedTextColor: Theme.inkOnDark
    font.family: specimen.font.family
    font.pixelSize: Theme.text
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    PlainLabel {
        id: specimen

        visible: false
    }
    FontMetrics {
        id: metrics

        font: prose.font
    }
    TextFolding {
        id: folding
    }
    Repeater {
        model: prose.hits

        Rectangle {
            required property var modelData
            readonly property rect box: prose.boxOf(modelData, [prose.width, prose.contentWidth, prose.contentHeight])

            x: box.x
            y: box.y
            z: -1
            width: box.width
            height: box.height
            color: Theme.chosen
            opacity: 0.4
        }
    }
    Repeater {
        model: prose.links

        MouseArea {
            id: link

            required property var modelData
            readonly property rect box: prose.boxOf(modelData, [prose.width, prose.contentWidth, prose.contentHeight])

            function follow(): void {
                prose.ruleRequested(modelData.word);
            }

            objectName: "link " + modelData.word
            x: box.x - 1
            y: box.y
            width: box.width + 2
            height: box.height
            hoverEnabled: true
            cursorShape: Qt.PointingHandCursor
            activeFocusOnTab: true
            Accessible.role: Accessible.Link
            Accessible.name: qsTr("Rule %1").arg(modelData.word)
            Accessible.onPressAction: follow()
            Keys.onReturnPressed: follow()
            Keys.onEnterPressed: follow()
            Keys.onSpacePressed: follow()
            onClicked: follow()
            onActiveFocusChanged: if (activeFocus)
                prose.linkFocused(link)

            Rectangle {
                anchors.fill: parent
                radius: 2
                color: Theme.link
                opacity: link.containsMouse ? 0.25 : 0.1
            }
            Rectangle {
                y: link.activeFocus ? 0 : link.height - height
                width: link.width
                height: link.activeFocus ? link.height : 1
                color: Theme.clear
                border.color: link.activeFocus ? Theme.chosen : Theme.link
                border.width: link.activeFocus ? 2 : 1
            }
        }
    }
}
