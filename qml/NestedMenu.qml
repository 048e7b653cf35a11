pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

// A menu of choices as an ActionMenu takes them, of which some are `disabled` and some have `choices` of their own.
Item {
    id: nest

    property Menu shown: null
    readonly property bool isOpen: shown?.visible ?? false

    function offer(choices: var, at: point): void {
        shown?.destroy();
        shown = choices.length > 0 ? build(choices, nest, {}) : null;
        shown?.popup(nest, at.x, at.y);
    }

    function build(choices: var, owner: QtObject, settings: var): Menu {
        const widest = Math.max(0, ...choices.map(choice => metrics.advanceWidth(choice.label + "    " + (choice.key ?? ""))));
        const menu = sheet.createObject(owner, Object.assign({
                    width: Math.min(640, widest + 44)
                }, settings)) as Menu;
        for (const choice of choices) {
            if (choice.choices)
                menu.addMenu(build(choice.choices, menu, {
                            title: choice.label
                        }));
            else
                menu.addItem(line.createObject(menu.contentItem) as Item);
            Object.assign(menu.itemAt(menu.count - 1), {
                    choice: choice
                });
        }
        return menu;
    }

    FontMetrics {
        id: metrics

        font.family: Theme.textFont
        font.pixelSize: Theme.text
    }
    Component {
        id: sheet

        Menu {
            margins: Theme.gap
            padding: 1
            delegate: line

            background: Rectangle {
                color: Theme.raised
                border.color: Theme.border
            }
        }
    }
    Component {
        id: line

        PlainMenuItem {
            id: item

            property var choice: ({})

            objectName: "choice " + text
            implicitHeight: Theme.smallControlHeight + 1
            text: choice.label ?? ""
            enabled: !choice.disabled
            opacity: enabled ? 1 : 0.45
            byHand: choice.byHand === true
            parted: choice.parted === true
            arrow: null
            onTriggered: {
                if (!choice.choices)
                    choice.run();
            }

            PlainLabel {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                anchors.margins: Theme.gap
                text: item.choice.choices ? "▸" : item.choice.key ?? ""
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
            }
        }
    }
}
