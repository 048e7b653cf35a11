pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// Help's sections, of which one is unfolded; or, while there are words to look for, the pages that have them.
ListView {
    id: contents

    required property HelpPages book
    // The one being read, or null.
    required property var page
    required property var sought
    property string openSection
    readonly property bool searching: sought.length > 0
    // Each has a section, and unless it is that section's heading, a page.
    readonly property var rows: searching ? book.search(sought).map(rowFor) : book.sections.reduce((all, section) => [...all, {
                section
            }, ...(section === openSection ? book.pages.filter(one => one.section === section).map(rowFor) : [])], [])

    signal picked(string key)

    function rowFor(one: var): var {
        return {
            section: one.section,
            page: one
        };
    }

    function pointAtPage(): void {
        if (page && !searching)
            openSection = page.section;
        const index = rows.findIndex(row => row.page && row.page.key === page?.key);
        const top = itemAtIndex(index)?.y ?? -Infinity;
        if (index >= 0 && (top < contentY || top > contentY + height))
            positionViewAtIndex(index, ListView.Center);
        currentIndex = index;
    }

    function moveBy(step: int): void {
        currentIndex = Math.max(0, Math.min(rows.length - 1, currentIndex + step));
        if (rows[currentIndex]?.page)
            picked(rows[currentIndex].page.key);
    }

    function unfold(section: string, open: bool): void {
        openSection = open ? section : "";
        currentIndex = rows.findIndex(row => row.section === section);
    }

    function choose(index: int): void {
        const row = rows[index];
        if (row?.page)
            picked(row.page.key);
        else if (row)
            unfold(row.section, row.section !== openSection);
    }

    objectName: "help contents"
    model: rows.length
    clip: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    Accessible.role: Accessible.List
    Accessible.name: searching ? qsTr("Search results") : qsTr("Contents")
    ScrollBar.vertical: ScrollBar {
        policy: contents.contentHeight > contents.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
    Keys.onUpPressed: moveBy(-1)
    Keys.onDownPressed: moveBy(1)
    Keys.onLeftPressed: if (!searching && rows[currentIndex])
        unfold(rows[currentIndex].section, false)
    Keys.onRightPressed: if (!searching && rows[currentIndex])
        unfold(rows[currentIndex].section, true)
    Keys.onReturnPressed: choose(currentIndex)
    Keys.onEnterPressed: choose(currentIndex)
    Keys.onSpacePressed: choose(currentIndex)
    onPageChanged: Qt.callLater(pointAtPage) // qmllint disable type
    onSoughtChanged: Qt.callLater(pointAtPage) // qmllint disable type

    delegate: MouseArea {
        id: row

        readonly property var line: contents.rows[index] ?? {
            section: ""
        }
        required property int index
        readonly property var page: line.page ?? null
        readonly property bool beingRead: page !== null && page.key === contents.page?.key
        readonly property color ink: beingRead ? Theme.inkOnDark : Theme.ink

        objectName: page ? "page " + page.key : "section " + line.section
        width: contents.width
        height: name.height + (contents.searching ? excerpt.height : 0) + (page ? 1 : 2) * Theme.gap
        hoverEnabled: true
        Accessible.role: Accessible.ListItem
        Accessible.name: `${number.text} ${name.text}`
        Accessible.selected: beingRead
        Accessible.onPressAction: contents.choose(index)
        onClicked: {
            contents.forceActiveFocus();
            contents.choose(index);
        }

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: row.beingRead ? Theme.primary : row.containsMouse ? Theme.controlHover : Theme.clear
            border.color: Theme.chosen
            border.width: contents.activeFocus && contents.currentIndex === row.index ? 2 : 0
        }
        PlainLabel {
            x: Theme.gap
            anchors.verticalCenter: name.verticalCenter
            visible: !row.page
            text: "›"
            rotation: row.line.section === contents.openSection ? 90 : 0
            color: Theme.quietInk
            font.pixelSize: Theme.largeText
            font.bold: true
        }
        PlainLabel {
            id: number

            x: contents.searching ? Theme.gap : 3 * Theme.gap
            y: name.y
            text: row.page?.number ?? ""
            color: row.beingRead ? Theme.inkOnDark : Theme.quietInk
            font.bold: name.font.bold
        }
        PlainLabel {
            id: name

            x: number.x + (number.text === "" ? 0 : Math.max(number.width + Theme.gap, contents.searching ? 0 : 3.6 * Theme.text))
            y: row.page ? Theme.gap / 2 : Theme.gap
            width: row.width - x - 1.5 * Theme.gap
            text: row.page?.title ?? row.line.section
            color: row.ink
            font.bold: !row.page || contents.searching || (row.page.number !== "" && row.page.depth === 0)
            elide: Text.ElideRight
        }
        PlainLabel {
            id: excerpt

            x: Theme.gap
            anchors.top: name.bottom
            width: row.width - 2.5 * Theme.gap
            visible: contents.searching
            text: contents.searching && row.page?.foldedBody ? contents.book.excerpt(row.page, contents.sought) : ""
            color: row.beingRead ? Theme.inkOnDark : Theme.quietInk
            font.pixelSize: Theme.smallText
            elide: Text.ElideRight
        }
    }
}
