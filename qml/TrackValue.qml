pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// A track's name and value. A number is typed over; a named value is picked from a menu.
AbstractButton {
    id: track

    required property Interaction table
    required property var entry
    // On the dark bar, with its name above it.
    property bool againstDesk: false
    property bool typing: false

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

    function enter(typed: string): void {
        // One that the track cannot hold goes straight to the game, to be refused with the reason.
        if (!(Number(typed) >= entry.least && Number(typed) <= entry.most))
            table.send(Object.assign({
                    op: "edit"
                }, request(typed)), "");
        else if (typed !== entry.text)
            table.edit(caption(typed), request(typed), "", []);
    }

    objectName: "track " + entry.key
    text: entry.text
    implicitWidth: Math.max(name.implicitWidth, value.implicitWidth) + 2.5 * Theme.gap
    implicitHeight: Math.max(Theme.smallControlHeight, name.implicitHeight + 4)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("%1: %2").arg(entry.name).arg(entry.text)
    Accessible.description: qsTr("Press to set it by hand")
    Keys.onReturnPressed: clicked()
    onClicked: {
        const others = entry.choices.filter(choice => choice.id !== entry.value);
        typing = entry.choices.length === 0;
        table.showMenu(others.map(choice => table.choices.editing(caption(choice.name), request(choice.id), "")), track, 0, height);
    }

    background: Rectangle {
        radius: Theme.radius
        color: !track.hovered ? Theme.clear : track.againstDesk ? Theme.deskHover : Theme.controlHover
        border.color: Theme.chosen
        border.width: track.visualFocus ? 2 : 0
    }

    PlainLabel {
        id: name

        x: track.againstDesk ? 0 : Theme.gap / 2
        y: track.againstDesk ? 3 : (track.height - height) / 2
        width: track.againstDesk ? track.width : track.width - value.implicitWidth - 2 * Theme.gap
        text: track.entry.name
        color: track.againstDesk ? Theme.quietInkOnDark : Theme.ink
        font.pixelSize: track.againstDesk ? Theme.tinyText : Theme.smallText
        horizontalAlignment: track.againstDesk ? Text.AlignHCenter : Text.AlignLeft
        wrapMode: track.againstDesk ? Text.NoWrap : Text.Wrap
    }
    PlainLabel {
        id: value

        y: track.againstDesk ? track.height - height - 2 : (track.height - height) / 2
        width: track.againstDesk ? track.width : track.width - Theme.gap
        text: track.entry.text
        color: track.againstDesk ? Theme.inkOnDark : Theme.ink
        font.pixelSize: track.againstDesk ? Theme.largeText : Theme.smallText
        font.bold: true
        horizontalAlignment: track.againstDesk ? Text.AlignHCenter : Text.AlignRight
    }
    Lazy {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        active: track.typing

        content: PlainField {
            width: Math.min(track.width, 100)
            text: track.entry.text
            padding: 0
            leftPadding: 0
            horizontalAlignment: TextInput.AlignHCenter
            Accessible.name: track.entry.name
            Keys.onEscapePressed: track.typing = false
            onActiveFocusChanged: {
                if (!activeFocus)
                    Qt.callLater(() => track.typing = false); // qmllint disable type
            }
            onAccepted: {
                focus = false;
                track.enter(text.trim());
            }
            Component.onCompleted: {
                forceActiveFocus();
                selectAll();
            }
        }
    }
}
