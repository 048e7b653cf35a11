import QtQuick

// Says what is under the pointer, beside it, after a pause. It never takes the mouse.
Rectangle {
    id: tip

    property rect subject

    function show(area: rect, text: string): void {
        visible = false;
        subject = area;
        words.text = text;
        pause.restart();
    }

    objectName: "tip"
    visible: false
    x: subject.right + Theme.gap + width <= parent.width ? subject.right + Theme.gap : subject.left - Theme.gap - width
    y: Math.max(0, Math.min(parent.height - height, subject.top))
    width: words.width
    height: words.height
    radius: Theme.radius
    color: Theme.raised
    border.color: Theme.border

    Timer {
        id: pause

        interval: 600
        onTriggered: tip.visible = words.text !== ""
    }
    PlainLabel {
        id: words

        objectName: "tip text"
        width: Math.min(implicitWidth, 340)
        padding: Theme.gap
        wrapMode: Text.Wrap
    }
}
