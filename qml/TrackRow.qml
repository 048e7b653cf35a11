import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// One track. A number is typed over; a named value is picked from a menu.
RowLayout {
    id: row

    required property Interaction table
    required property var entry
    readonly property bool named: entry.choices.length > 0

    function caption(value: string): string {
        return qsTr("Set “%1” to %2").arg(entry.name).arg(value);
    }

    function request(value: string): var {
        return {
            edit: "set",
            track: entry.key,
            value: value
        };
    }

    PlainLabel {
        Layout.fillWidth: true
        text: row.entry.name
        font.pixelSize: row.entry.minor ? Theme.smallText : Theme.text
        wrapMode: Text.Wrap
    }
    PlainButton {
        id: button

        objectName: "track " + row.entry.key
        Layout.preferredWidth: 120
        Layout.preferredHeight: 24
        visible: row.named
        text: row.entry.text
        Accessible.name: row.entry.name
        onClicked: {
            const others = row.entry.choices.filter(choice => choice.id !== row.entry.value);
            const edits = others.map(choice => row.table.choices.editing(row.caption(choice.name), row.request(choice.id), ""));
            row.table.showMenu(edits, button, 0, height);
        }
    }
    TextField {
        id: field

        objectName: "track " + row.entry.key
        Layout.preferredWidth: 120
        Layout.preferredHeight: 24
        visible: !row.named
        padding: 0
        leftPadding: 0
        text: row.entry.text
        color: Theme.ink
        font.pixelSize: Theme.text
        font.bold: true
        horizontalAlignment: TextInput.AlignHCenter
        selectByMouse: false
        Accessible.name: row.entry.name

        onActiveFocusChanged: {
            if (activeFocus)
                selectAfterClick.start();
            else
                text = Qt.binding(() => row.entry.text);
        }
        onAccepted: {
            const typed = text.trim();
            focus = false;
            // One that the track cannot hold goes straight to the game, to be refused with the reason.
            if (!(Number(typed) >= row.entry.least && Number(typed) <= row.entry.most))
                row.table.send(Object.assign({
                        op: "edit"
                    }, row.request(typed)), "");
            else if (typed !== row.entry.text)
                row.table.edit(row.caption(typed), row.request(typed), "", []);
        }
        // A key that comes before the timer must still replace the number, and not be replaced by the next.
        Keys.onPressed: {
            if (selectAfterClick.running)
                selectAll();
            selectAfterClick.stop();
        }
        Keys.onEscapePressed: focus = false

        background: Rectangle {
            radius: Theme.radius
            color: Theme.raised
            border.color: field.activeFocus ? Theme.warning : Theme.border
        }

        Timer {
            id: selectAfterClick

            interval: 1
            onTriggered: field.selectAll()
        }
        PlainToolTip {
            visible: field.hovered || field.activeFocus
            text: qsTr("Type a number and press Enter to set it by hand")
        }
    }
}
