import QtQuick
import Sandtable

// Puts a window back where it was, unless that screen has gone.
Timer {
    id: memory

    required property Preferences preferences
    required property Window window
    required property string name
    readonly property string placement: `${window.x} ${window.y} ${window.width} ${window.height} ${window.visibility}`

    function restore(): void {
        const kept = preferences.windows[name];
        const holds = screen => kept.x + kept.width / 2 >= screen.virtualX && kept.x + kept.width / 2 <= screen.virtualX + screen.width && kept.y >= screen.virtualY && kept.y < screen.virtualY + screen.height;
        const screen = kept && Array.from(Application.screens).find(holds);
        if (screen) {
            window.width = Math.min(kept.width, screen.desktopAvailableWidth);
            window.height = Math.min(kept.height, screen.desktopAvailableHeight);
            window.x = kept.x;
            window.y = kept.y;
        }
        if (screen && kept.maximised)
            window.showMaximized();
        else
            window.show();
    }

    interval: 200
    onPlacementChanged: restart()
    Component.onCompleted: restore()
    onTriggered: {
        const maximised = window.visibility === Window.Maximized;
        if (!maximised && window.visibility !== Window.Windowed)
            return;
        const all = Object.assign({}, preferences.windows);
        const now = {
            x: window.x,
            y: window.y,
            width: window.width,
            height: window.height
        };
        all[name] = Object.assign(maximised ? all[name] ?? now : now, {
                maximised: maximised
            });
        preferences.windows = all;
    }
}
