pragma ComponentBehavior: Bound
import QtQuick

// The tracks, under the headings of their sections.
Column {
    id: panel

    required property Interaction table
    // Shows only those in a section that have left their first value, such as events in force.
    property bool onlyInForce: false
    readonly property var tracks: table.game.status && Array.from(table.game.tracks.list())
    readonly property var sections: [...new Set(tracks.map(track => track.section))].filter(section => section !== "" || !onlyInForce)

    function isShown(track: var, section: string): bool {
        return track.section === section && !(onlyInForce && track.value === (track.choices[0]?.id ?? 0));
    }

    spacing: Theme.gap

    Repeater {
        model: panel.sections.length

        Column {
            id: section

            required property int index
            readonly property string name: panel.sections[index] ?? ""

            width: panel.width

            Heading {
                leftPadding: Theme.gap / 2
                visible: text !== ""
                text: section.name
                font.pixelSize: Theme.largeText
            }
            PlainLabel {
                leftPadding: Theme.gap / 2
                visible: !panel.tracks.some(track => panel.isShown(track, section.name))
                text: qsTr("None.")
                color: Theme.quietInk
                font.pixelSize: Theme.smallText
            }
            Repeater {
                model: panel.table.game.tracks

                Lazy {
                    id: track

                    required property var entry

                    active: panel.isShown(entry, section.name)
                    visible: active

                    content: TrackValue {
                        width: section.width
                        table: panel.table
                        entry: track.entry
                    }
                }
            }
        }
    }
}
