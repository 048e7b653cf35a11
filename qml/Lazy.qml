import QtQuick

// Builds its content only while it is wanted. Qt 6.4's Loader cannot, from a file whose components are bound.
Item {
    id: lazy

    property bool active: true
    property Component content
    // The content takes this item's size. Otherwise this takes the content's.
    property bool fills: false
    property QtObject item: null
    property bool ready: false
    readonly property Item visual: item as Item

    function rebuild(): void {
        if (!ready)
            return;
        if (visual)
            visual.visible = false;
        item?.destroy();
        item = active && content ? content.createObject(lazy) : null;
        if (fills && visual)
            visual.anchors.fill = lazy;
    }

    implicitWidth: visual && !fills ? visual.width : 0
    implicitHeight: visual && !fills ? visual.height : 0
    onActiveChanged: rebuild()
    onContentChanged: rebuild()
    Component.onCompleted: {
        ready = true;
        rebuild();
    }
}
