pragma ComponentBehavior: Bound
import QtQuick

// What the chosen overlay means, and its sums.
Column {
    id: legend

    required property Overruling table
    readonly property var overlay: table.game.advice.overlay
    readonly property bool wanted: overlay.name !== undefined

    objectName: "legend"
    visible: wanted
    spacing: Theme.gap / 2

    TitleRow {
        text: legend.overlay.name ?? ""
        closerName: "close overlay"
        onClosed: legend.table.game.advice.overlayId = ""
    }
    Paragraph {
        text: legend.overlay.legend ?? ""
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
    Repeater {
        model: legend.overlay.lines ?? []

        Paragraph {
            required property string modelData

            width: legend.width
            text: modelData
            font.pixelSize: Theme.smallText
        }
    }
    RuleLink {
        table: legend.table
        number: legend.overlay.rule ?? ""
        font.pixelSize: Theme.smallText
    }
}
