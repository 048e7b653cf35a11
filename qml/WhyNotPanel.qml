pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// Why what was tried is not allowed, and the step that does it anyway. It lies beside the map, to hide none of it.
Rectangle {
    id: panel

    required property Overruling table
    required property real tallest
    readonly property var objections: table.objections
    readonly property int firstToOverrule: objections.findIndex(one => one.request)

    function overrule(index: int): void {
        table.overrule(objections[index], note.text.trim(), author.seat);
    }

    objectName: "why not"
    visible: objections.length > 0
    height: Math.min(tallest, column.height + 2 * Theme.gap)
    radius: Theme.radius
    color: Theme.warningWash
    border.color: Theme.warning
    border.width: 2
    onObjectionsChanged: {
        note.text = "";
        note.focus = false;
        author.reset();
        if (objections.length > 0 && table.insisting)
            note.forceActiveFocus();
    }

    // It may lie over the log and the tracks, which must not take its clicks.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
    }
    Flickable {
        id: scroller

        anchors.fill: parent
        anchors.margins: Theme.gap
        contentHeight: column.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        ScrollBar.vertical: ScrollBar {
            policy: scroller.contentHeight > scroller.height + 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        Column {
            id: column

            width: scroller.width
            spacing: Theme.gap

            Item {
                width: column.width
                height: leave.height

                PlainLabel {
                    anchors.verticalCenter: parent.verticalCenter
                    text: qsTr("Why not?")
                    color: Theme.warning
                    font.pixelSize: Theme.largeText
                    font.bold: true
                }
                PlainButton {
                    id: leave

                    objectName: "leave it"
                    anchors.right: parent.right
                    text: qsTr("Leave it")
                    onClicked: panel.table.objections = []
                }
            }
            Repeater {
                model: panel.objections.map(one => [one.label, one.reason, one.rule ?? "", !one.request ? "" : one.byHand ? "by hand" : "anyway " + one.request.verb])

                Column {
                    id: objection

                    required property var modelData
                    required property int index

                    width: column.width
                    spacing: 2

                    Paragraph {
                        text: objection.modelData[0]
                        font.bold: true
                    }
                    Paragraph {
                        objectName: "reason"
                        text: objection.modelData[1]
                    }
                    Item {
                        width: column.width
                        height: anyway.height
                        visible: objection.modelData[2] !== "" || objection.modelData[3] !== ""

                        RuleLink {
                            anchors.verticalCenter: parent.verticalCenter
                            table: panel.table
                            number: objection.modelData[2]
                        }
                        PlainButton {
                            id: anyway

                            objectName: objection.modelData[3]
                            anchors.right: parent.right
                            visible: objection.modelData[3] !== ""
                            text: panel.table.mustAsk ? qsTr("Propose it anyway") : qsTr("Do it anyway")
                            onClicked: panel.overrule(objection.index)
                        }
                    }
                }
            }
            AuthorChooser {
                id: author

                visible: panel.objections.some(one => panel.table.isAnyones(one))
                game: panel.table.game
            }
            PlainField {
                id: note

                objectName: "note"
                width: column.width
                visible: panel.firstToOverrule >= 0
                hint: qsTr("A note for the record (optional)")
                onAccepted: panel.overrule(panel.firstToOverrule)
            }
        }
    }
}
