pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// The chapter that a page belongs to, scrolled to that page.
ListView {
    id: reader

    required property HelpPages book
    // Null shows nothing.
    required property var page
    required property var sought
    readonly property string chapterName: page?.chapter ?? ""
    readonly property var chapter: book.pages.filter(one => one.chapter === chapterName)
    // Lines much longer than this are hard to read.
    readonly property real measure: Math.min(width - 7 * Theme.gap, 46 * Theme.largeText)
    // In a long article, the first paragraph that has what is sought.
    readonly property int paragraphFound: chapter.length === 1 ? chapter[0].paragraphs.findIndex(one => sought.some(word => book.folding.fold(one.name + " " + one.text).includes(word))) : -1

    signal ruleRequested(string number)

    function turnToPage(): void {
        forceLayout();
        const index = chapter.findIndex(one => one.key === page?.key);
        if (index > 0)
            positionViewAtIndex(index, ListView.Beginning);
        else
            positionViewAtBeginning();
    }

    function scrollBy(distance: real): void {
        contentY = Math.max(originY, Math.min(originY + contentHeight - height, contentY + distance));
    }

    function bringIntoView(item: Item): void {
        const top = item.mapToItem(reader, 0, 0).y;
        scrollBy(Math.min(0, top - Theme.gap) + Math.max(0, top + item.height + Theme.gap - height));
    }

    objectName: "help reader"
    model: chapter.length
    clip: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    currentIndex: -1
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.Document
    Accessible.name: page?.title ?? ""
    ScrollBar.vertical: ScrollBar {
        policy: reader.contentHeight > reader.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
    Keys.onUpPressed: scrollBy(-3 * Theme.largeText)
    Keys.onDownPressed: scrollBy(3 * Theme.largeText)
    onPageChanged: Qt.callLater(turnToPage) // qmllint disable type

    delegate: Item {
        id: leaf

        required property int index
        readonly property var page: reader.chapter[index] ?? reader.book.page({})
        readonly property bool alone: reader.chapter.length === 1
        readonly property bool leads: alone || (page.number.includes(".") && page.depth === 0)

        objectName: "text of " + page.key
        width: reader.width
        height: column.height + 3 * Theme.gap

        Rectangle {
            x: Theme.gap
            y: column.y
            width: 3
            height: column.height
            visible: !leaf.alone && leaf.page.key === reader.page?.key
            color: Theme.chosen
        }
        Column {
            id: column

            x: 3 * Theme.gap
            y: 1.5 * Theme.gap
            width: reader.measure
            spacing: leaf.alone ? 1.5 * Theme.gap : Theme.gap / 2

            PlainLabel {
                width: column.width
                visible: !leaf.page.chart
                text: [leaf.page.number, leaf.page.title].filter(part => part).join("  ")
                font.pixelSize: leaf.leads ? Math.round((Theme.largeText + Theme.titleText) / 2) : Theme.largeText
                font.bold: true
                wrapMode: Text.Wrap
                Accessible.role: Accessible.Heading
                Accessible.name: text
            }
            PlainLabel {
                width: column.width
                visible: text !== ""
                text: leaf.page.aside
                color: Theme.link
                wrapMode: Text.Wrap
            }
            Repeater {
                model: leaf.page.paragraphs

                Column {
                    id: paragraph

                    required property var modelData
                    required property int index

                    spacing: 2

                    // It waits for the article to be laid out.
                    Timer {
                        interval: 50
                        running: paragraph.index === reader.paragraphFound
                        onTriggered: reader.bringIntoView(paragraph)
                    }

                    PlainLabel {
                        width: column.width
                        visible: text !== ""
                        text: paragraph.modelData.name
                        color: leaf.alone ? Theme.ink : Theme.quietInk
                        font.pixelSize: leaf.alone ? Theme.largeText : Theme.text
                        font.bold: true
                        wrapMode: Text.Wrap
                    }
                    LinkedText {
                        width: column.width
                        text: paragraph.modelData.text
                        rules: reader.book.rules
                        sought: reader.sought
                        font.pixelSize: Theme.largeText
                        onRuleRequested: number => reader.ruleRequested(number)
                        onLinkFocused: link => reader.bringIntoView(link)
                    }
                }
            }
            ChartTable {
                width: Math.min(column.width, Math.max(implicitWidth, 0.6 * column.width))
                visible: Boolean(chart)
                chart: leaf.page.chart
                rules: reader.book.rules
                onRuleRequested: number => reader.ruleRequested(number)
            }
        }
    }
}
