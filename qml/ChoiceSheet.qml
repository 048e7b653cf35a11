pragma ComponentBehavior: Bound
import QtQuick

// A question whose answer is one of a list.
Sheet {
    id: sheet

    property var labels: []
    property var take: null

    // `taker` is given the position of the answer.
    function offer(question: string, answers: var, taker: var): void {
        title = question;
        labels = answers;
        take = taker;
        open();
    }

    ChoiceRow {
        labels: sheet.labels
        chosen: -1
        onPicked: index => {
            sheet.close();
            sheet.take(index);
        }
    }
    PlainButton {
        objectName: "close"
        flat: true
        text: qsTr("Cancel")
        onClicked: sheet.close()
    }
}
