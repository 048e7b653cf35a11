import QtQuick

// Something to read, or to confirm with a few words of one's own.
Sheet {
    id: sheet

    property string text
    // {label, run}, and a `hint` if it takes words. `run` is given them.
    property var offered: null

    function tell(heading: string, words: string, choice: var): void {
        title = heading;
        text = words;
        offered = choice;
        remark.text = "";
        open();
        if (choice?.hint)
            remark.forceActiveFocus();
    }

    function confirm(): void {
        const run = offered.run;
        close();
        run(remark.text.trim());
    }

    Paragraph {
        objectName: "sheet text"
        text: sheet.text
    }
    PlainField {
        id: remark

        objectName: "remark"
        width: parent.width
        visible: placeholderText !== ""
        placeholderText: sheet.offered?.hint ?? ""
        onAccepted: sheet.confirm()
    }
    Row {
        spacing: Theme.gap

        PlainButton {
            objectName: "confirm"
            visible: sheet.offered !== null
            text: sheet.offered?.label ?? ""
            primary: true
            onClicked: sheet.confirm()
        }
        PlainButton {
            objectName: "close"
            text: sheet.offered ? qsTr("Cancel") : qsTr("Close")
            onClicked: sheet.close()
        }
    }
}
