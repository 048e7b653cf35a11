import QtQuick
import Sandtable

// Something to read, or to confirm with a few words of one's own.
Sheet {
    id: sheet

    required property GameClient game
    property string text
    // {label, run}, a `hint` and any `initial` text if it takes words, and `signed` if it asks whose doing it is. `run` is given both.
    // It is an `aside` if it only leads to more to read.
    property var offered: null

    function tell(heading: string, words: string, choice: var): void {
        title = heading;
        text = words;
        offered = choice;
        remark.text = choice?.initial ?? "";
        remark.selectAll();
        author.reset();
        open();
        if (choice?.hint)
            remark.forceActiveFocus();
    }

    function confirm(): void {
        const run = offered.run;
        close();
        run(remark.text.trim(), author.seat);
    }

    Paragraph {
        objectName: "sheet text"
        text: sheet.text
    }
    AuthorChooser {
        id: author

        visible: sheet.offered?.signed === true
        game: sheet.game
    }
    PlainField {
        id: remark

        objectName: "remark"
        width: parent.width
        visible: hint !== ""
        hint: sheet.offered?.hint ?? ""
        onAccepted: sheet.confirm()
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "confirm"
            visible: sheet.offered !== null
            text: sheet.offered?.label ?? ""
            primary: !sheet.offered?.aside
            onClicked: sheet.confirm()
        }
        PlainButton {
            objectName: "close"
            text: sheet.offered && !sheet.offered.aside ? qsTr("Cancel") : qsTr("Close")
            onClicked: sheet.close()
        }
    }
}
