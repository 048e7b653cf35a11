pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// Sandtable's own manual, in a window that can stay open beside the game.
ThemedWindow {
    id: manual

    property string file: "README.md"
    readonly property var found: Array.from(Manual.search(field.text))

    function present(): void {
        show();
        raise();
        requestActivate();
    }

    function layOut(): void {
        Manual.layOut(page.textDocument, file, Theme.link, Theme.border);
    }

    function scrollTo(y: real): void {
        scroller.contentY = Math.max(0, Math.min(y, scroller.contentHeight - scroller.height));
    }

    function follow(link: string): void {
        const [target, anchor] = link.split("#");
        if (!Manual.has(target))
            return;
        file = target || file;
        scrollTo(anchor ? page.positionToRectangle(Manual.positionOf(page.textDocument, anchor)).y : 0);
    }

    // Selects the next place that has the first of the words sought.
    function findNext(): void {
        const word = field.text.trim().split(" ")[0].toLowerCase();
        if (word === "" || found.length === 0)
            return;
        if (!found.includes(file))
            follow(found[0]);
        const text = page.getText(0, page.length).toLowerCase();
        const later = text.indexOf(word, page.selectionEnd);
        const at = later >= 0 ? later : text.indexOf(word);
        page.select(at, at + word.length);
        scrollTo(page.positionToRectangle(at).y - scroller.height / 3);
    }

    name: "manual"
    objectName: "manual window"
    title: qsTr("Manual – Sandtable")
    width: Math.min(1150, Screen.desktopAvailableWidth)
    height: Math.min(850, Screen.desktopAvailableHeight)
    minimumWidth: 700
    minimumHeight: 400
    onFileChanged: layOut()
    Component.onCompleted: layOut()

    Connections {
        target: Theme

        function onDarkChanged(): void {
            Qt.callLater(manual.layOut); // qmllint disable type
        }
    }
    Shortcut {
        sequences: ["Escape", "Ctrl+W"]
        onActivated: manual.close()
    }
    Shortcut {
        sequence: "Ctrl+F"
        onActivated: field.forceActiveFocus()
    }
    Shortcut {
        sequence: "PgDown"
        onActivated: manual.scrollTo(scroller.contentY + 0.85 * scroller.height)
    }
    Shortcut {
        sequence: "PgUp"
        onActivated: manual.scrollTo(scroller.contentY - 0.85 * scroller.height)
    }

    PlainField {
        id: field

        objectName: "manual search"
        x: Theme.gap
        y: Theme.gap
        width: 230
        focus: true
        hint: qsTr("Search the manual")
        onAccepted: manual.findNext()
    }
    ScrollColumn {
        anchors.top: field.bottom
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: Theme.gap
        width: field.width
        spacing: 2

        Repeater {
            model: Manual.pages

            PlainButton {
                required property var modelData

                objectName: "manual " + modelData.file
                width: field.width
                small: true
                flat: true
                visible: manual.found.includes(modelData.file)
                checked: manual.file === modelData.file
                text: modelData.title
                onClicked: {
                    manual.follow(modelData.file);
                    manual.findNext();
                }
            }
        }
    }
    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: field.width + 2 * Theme.gap
        color: Theme.raised

        Flickable {
            id: scroller

            anchors.fill: parent
            contentHeight: page.height
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            ScrollBar.vertical: ScrollBar {
                policy: ScrollBar.AlwaysOn
            }

            TextEdit {
                id: page

                objectName: "manual page"
                width: Math.min(1000, scroller.width)
                padding: 3 * Theme.gap
                readOnly: true
                selectByMouse: true
                persistentSelection: true
                textFormat: TextEdit.RichText // the project's own words, never a user's
                wrapMode: TextEdit.Wrap
                color: Theme.ink
                selectionColor: Theme.primary
                font.family: Theme.textFont
                font.pixelSize: Theme.text + 1
                onLinkActivated: link => manual.follow(link)

                HoverHandler {
                    cursorShape: page.hoveredLink !== "" ? Qt.PointingHandCursor : Qt.IBeamCursor
                }
            }
        }
    }
}
