import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// Orders are typed or pasted here. Those that are refused stay, to be put right.
Column {
    id: box

    required property OrderPad pad

    function enter(event: KeyEvent): void {
        event.accepted = !(event.modifiers & Qt.ShiftModifier);
        if (event.accepted)
            pad.handIn();
    }

    spacing: 2

    Paragraph {
        objectName: "order faults"
        text: box.pad.refused.map(order => qsTr("%1: %2").arg(order.text.slice(0, 60)).arg(order.remark)).join("\n")
        color: Theme.warning
        font.pixelSize: Theme.smallText
        maximumLineCount: 8
        elide: Text.ElideRight
    }
    ScrollView {
        width: box.width
        height: Math.min(110, Math.max(Theme.controlHeight, page.implicitHeight))

        TextArea {
            id: page

            objectName: "order box"
            text: box.pad.typed
            color: Theme.ink
            font.family: Theme.textFont
            font.pixelSize: Theme.text
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            Accessible.name: hint.text
            Keys.onReturnPressed: event => box.enter(event)
            Keys.onEnterPressed: event => box.enter(event)
            Keys.onEscapePressed: focus = false
            onTextChanged: {
                box.pad.typed = text;
                box.pad.refused = text === "" ? [] : box.pad.refused;
            }

            background: Rectangle {
                radius: Theme.radius
                color: Theme.raised
                border.color: page.activeFocus ? Theme.chosen : Theme.border
            }

            PlainLabel {
                id: hint

                x: page.leftPadding
                y: page.topPadding
                visible: page.text === "" && page.preeditText === ""
                text: qsTr("Type or paste orders, and press Enter")
                color: Theme.quietInk
                Accessible.ignored: true
            }
        }
    }
}
