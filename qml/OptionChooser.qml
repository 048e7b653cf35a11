pragma ComponentBehavior: Bound
import QtQuick

// A module's options, one section open at a time.
Column {
    id: chooser

    required property var options
    // The ids of those that the scenario always has, and of those that the players have ticked.
    required property var fixed
    property var picked: []
    property string openSection
    readonly property var sections: [...new Set(Array.from(options).map(option => sectionOf(option)))]
    readonly property var inForce: Array.from(options).filter(option => isOn(option.id))

    function sectionOf(option: var): string {
        return option.section || qsTr("Options");
    }

    function isOn(id: string): bool {
        return picked.includes(id) || Array.from(fixed).includes(id);
    }

    spacing: Theme.gap
    onOptionsChanged: {
        picked = [];
        openSection = "";
    }

    Flow {
        width: chooser.width
        spacing: Theme.gap

        Repeater {
            model: chooser.sections

            PlainButton {
                required property string modelData

                objectName: "section " + modelData
                text: modelData + (checked ? " ▴" : " ▾")
                checked: chooser.openSection === modelData
                onClicked: chooser.openSection = checked ? "" : modelData
            }
        }
    }
    Column {
        Repeater {
            model: Array.from(chooser.options).filter(option => chooser.sectionOf(option) === chooser.openSection)

            OptionRow {
                required property var modelData

                width: chooser.width
                option: modelData
                checked: chooser.isOn(modelData.id)
                enabled: !Array.from(chooser.fixed).includes(modelData.id)
                onToggled: chooser.picked = checked ? chooser.picked.concat(modelData.id)
                                                    : chooser.picked.filter(id => id !== modelData.id)
            }
        }
    }
    PlainLabel {
        objectName: "options in force"
        width: chooser.width
        text: chooser.inForce.length === 0 ? qsTr("None chosen.")
                                           : qsTr("Chosen: %1.").arg(chooser.inForce.map(option => option.name).join("; "))
        color: Theme.quietInk
        wrapMode: Text.Wrap
    }
}
