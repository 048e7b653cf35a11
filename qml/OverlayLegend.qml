import QtQuick
import Sandtable

Placard {
    id: legend

    required property Interaction table
    readonly property var overlay: table.game.advice.overlay

    objectName: "legend"
    width: 270
    visible: overlay.name !== undefined

    TitleRow {
        text: legend.overlay.name ?? ""
        closerName: "close overlay"
        onClosed: legend.table.game.advice.overlayId = ""
    }
    ScrollColumn {
        width: legend.innerWidth
        height: Math.min(contentHeight, legend.parent.height / 2)
        spacing: Theme.gap / 2

        Paragraph {
            text: legend.overlay.legend ?? ""
            color: Theme.quietInk
            font.pixelSize: Theme.smallText
        }
        Paragraph {
            objectName: "overlay lines"
            text: Array.from(legend.overlay.lines ?? []).join("\n")
            font.pixelSize: Theme.smallText
        }
        RuleLink {
            table: legend.table
            number: legend.overlay.rule ?? ""
            font.pixelSize: Theme.smallText
        }
    }
}
