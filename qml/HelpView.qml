import QtQuick
import Sandtable

// The module's rules, charts, articles and chronology, with one search over them all.
FocusScope {
    id: help

    required property GameClient game

    // A key of HelpPages. It is kept as asked for, since the guide that has the page may not have come yet.
    property string wanted
    // The keys that links have led away from.
    property var trail: []
    property string obstacle
    property bool guideHasCome: false
    readonly property var page: wanted === "" ? book.pages[0] ?? null : book.find(wanted)
    readonly property var sought: book.folding.fold(field.text).split(/\s+/).filter(word => word)

    function show(key: string): void {
        field.text = "";
        trail = [];
        wanted = key;
    }

    function showBestMatch(): void {
        if (contents.searching && contents.rows.length > 0)
            wanted = contents.rows[0].page.key;
    }

    function follow(key: string): void {
        trail = [...trail, page.key];
        wanted = key;
        reader.forceActiveFocus();
    }

    function goBack(): void {
        if (trail.length === 0)
            return;
        wanted = trail[trail.length - 1];
        trail = trail.slice(0, -1);
    }

    function fetchGuide(): void {
        if (!visible || game.module.name === "")
            return;
        game.ask({
                op: "guide",
                at: game.status.pastEntry || null
            }, reply => {
                // Assigning the same again would lose the reader's place.
                if (JSON.stringify(reply.articles) !== JSON.stringify(book.articles))
                    book.articles = reply.articles;
                if (JSON.stringify(reply.chronology) !== JSON.stringify(book.chronology))
                    book.chronology = reply.chronology;
                obstacle = reply.obstacle;
                guideHasCome = true;
                if (wanted === "")
                    showBestMatch();
            });
    }

    objectName: "help view"
    anchors.fill: parent
    focus: true
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Find)) {
            field.forceActiveFocus();
            field.selectAll();
        } else if (event.matches(StandardKey.Back)) {
            goBack();
        } else if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown) {
            reader.scrollBy((event.key === Qt.Key_PageUp ? -0.85 : 0.85) * reader.height);
        } else {
            return;
        }
        event.accepted = true;
    }
    onVisibleChanged: fetchGuide()
    Component.onCompleted: fetchGuide()

    Connections {
        target: help.game

        function onBegan(): void {
            book.articles = [];
            book.chronology = null;
            help.guideHasCome = false;
            help.show("");
        }
        function onViewChanged(): void {
            help.fetchGuide();
        }
    }
    HelpPages {
        id: book

        rules: help.game.module.rules
        charts: help.game.module.charts
    }

    PlainField {
        id: field

        objectName: "help search"
        width: Math.min(340, Math.max(280, help.width * 0.28))
        focus: true
        hint: qsTr("Search for words or a rule number")
        Keys.onUpPressed: contents.moveBy(-1)
        Keys.onDownPressed: contents.moveBy(1)
        // With nothing to clear, Escape is for whatever holds Help.
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape && text !== ""
        Keys.onEscapePressed: event => {
            event.accepted = text !== "";
            text = "";
        }
        // This comes before the results have changed.
        onTextEdited: Qt.callLater(help.showBestMatch) // qmllint disable type
        onAccepted: reader.forceActiveFocus()
    }
    HelpContents {
        id: contents

        anchors.top: field.bottom
        anchors.topMargin: Theme.gap
        anchors.bottom: trouble.top
        width: field.width
        book: book
        page: help.page
        sought: help.sought
        onPicked: key => help.wanted = key
    }
    PlainLabel {
        objectName: "nothing found"
        anchors.fill: contents
        padding: Theme.gap
        visible: contents.searching && contents.rows.length === 0
        text: qsTr("Nothing has all of those words.")
        color: Theme.quietInk
        wrapMode: Text.Wrap
    }
    PlainLabel {
        id: trouble

        objectName: "help obstacle"
        anchors.bottom: manual.top
        anchors.bottomMargin: Theme.gap
        width: field.width
        height: text === "" ? 0 : implicitHeight
        text: help.obstacle
        color: Theme.warning
        font.pixelSize: Theme.smallText
        wrapMode: Text.Wrap
    }

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: field.width + 1.5 * Theme.gap
        radius: Theme.radius
        color: Theme.raised
        border.color: reader.activeFocus ? Theme.chosen : Theme.border

        PlainLabel {
            id: runningHead

            x: 3 * Theme.gap
            width: back.x - x
            height: Theme.controlHeight + Theme.gap
            text: help.page?.section ?? ""
            color: Theme.quietInk
            font.pixelSize: Theme.smallText
            font.capitalization: Font.AllUppercase
            font.letterSpacing: 1
            elide: Text.ElideRight
            verticalAlignment: Text.AlignVCenter
        }
        ChronologyPlot {
            id: plot

            anchors.top: runningHead.bottom
            x: runningHead.x
            width: parent.width - 2 * x
            height: visible ? Math.round(Math.min(300, help.height * 0.38)) : 0
            visible: chosen >= 0
            chronology: book.chronology
            chosen: help.page?.date ?? -1
            onDatePicked: index => help.wanted = "date " + index

            PlainLabel {
                width: plot.width - 14 * Theme.text
                text: book.chronology?.description ?? ""
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
                elide: Text.ElideRight
            }
        }
        Rectangle {
            id: rule

            anchors.top: plot.bottom
            anchors.topMargin: plot.visible ? Theme.gap : 0
            width: parent.width
            height: 1
            color: Theme.border
        }
        HelpReader {
            id: reader

            anchors.top: rule.bottom
            anchors.bottom: parent.bottom
            anchors.left: parent.left
            anchors.right: parent.right
            anchors.margins: 1
            book: book
            page: help.page
            sought: help.sought
            onRuleRequested: number => help.follow("rule " + number)
        }
        PlainLabel {
            objectName: "no such page"
            anchors.fill: reader
            padding: 3 * Theme.gap
            visible: help.page === null && help.guideHasCome
            text: help.wanted.startsWith("rule ") ? qsTr("This game's module has no statement of that rule.") : qsTr("This game's module has no help on that.")
            color: Theme.quietInk
            wrapMode: Text.Wrap
        }
        PlainButton {
            id: back

            objectName: "help back"
            x: parent.width - width - Theme.gap / 2
            anchors.verticalCenter: runningHead.verticalCenter
            visible: help.trail.length > 0
            text: qsTr("Back")
            onClicked: help.goBack()
        }
    }
    // Last, so that Tab goes from the contents to the page.
    PlainButton {
        id: manual

        objectName: "manual from help"
        anchors.bottom: parent.bottom
        width: field.width
        text: qsTr("Sandtable's manual")
        hint: qsTr("Playing, overrides, remote play, making modules (Shift+F1)")
        onClicked: Manual.wanted()
    }
}
