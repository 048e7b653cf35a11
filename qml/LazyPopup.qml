import QtQuick
import QtQuick.Templates as T

// A popup that is not built until it is first wanted, so that the table appears sooner.
Lazy {
    readonly property T.Popup popup: item as T.Popup
    readonly property bool isOpen: popup?.visible ?? false

    function built(): var {
        active = true;
        return item;
    }

    function show(): void {
        built().open();
    }

    function close(): void {
        popup?.close();
    }

    active: false
}
