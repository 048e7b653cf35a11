pragma ComponentBehavior: Bound
import QtQuick

// The boards that one map of a new game is made of.
Column {
    id: chooser

    // One of a module's "boards_on_offer".
    required property var offer
    // Rows of names, as "new" takes them.
    property var rows: [[offer.boards[0]]]
    readonly property var names: [...offer.boards, ...Array.from(offer.reversible).map(name => name + "/rev")]
    readonly property var ways: ["beside", "below"]
    property string adding: ""

    function inWords(name: string): string {
        return String(name).replace(/\/rev$/, qsTr(" (turned round)"));
    }

    spacing: Theme.gap / 2

    PlainLabel {
        text: qsTr("%1: %2").arg(chooser.offer.map).arg(chooser.rows.map(row => row.map(name => chooser.inWords(name)).join(", ")).join(qsTr("; below that, ")))
    }
    ChoiceRow {
        labels: chooser.names.map(name => chooser.inWords(name))
        chosen: chooser.adding ? -1 : chooser.names.indexOf(chooser.rows[0][0])
        onPicked: index => {
            const last = chooser.adding === "beside" ? chooser.rows[chooser.rows.length - 1] : [];
            const before = chooser.adding === "" ? [] : chooser.rows.slice(0, chooser.rows.length - (last.length > 0 ? 1 : 0));
            chooser.rows = [...before, [...last, chooser.names[index]]];
            chooser.adding = "";
        }
    }
    ChoiceRow {
        visible: chooser.offer.several
        labels: [qsTr("Add one to the right"), qsTr("Add one below")]
        chosen: chooser.ways.indexOf(chooser.adding)
        onPicked: index => chooser.adding = chooser.ways[index]
    }
}
