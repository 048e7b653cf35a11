pragma Singleton
import QtQuick

QtObject {
    readonly property color desk: "#4a463c"
    readonly property color panel: "#f3eedd"
    readonly property color raised: "#fffcf2"
    readonly property color control: "#e2dac1"
    readonly property color controlHover: "#d3c8a6"
    readonly property color border: "#a89d7d"
    readonly property color ink: "#26221a"
    readonly property color quietInk: "#6a6350"
    readonly property color inkOnDark: "#fffcf2"
    readonly property color primary: "#2f5d3a"
    readonly property color primaryHover: "#3f7a4c"
    readonly property color legal: "#12b33f"
    readonly property color legalWash: "#5512d34a"
    readonly property color chosen: "#ffb000"
    readonly property color link: "#1c4f9c"
    readonly property color warning: "#a3330f"
    readonly property color warningWash: "#fbe3cf"
    readonly property color rollWash: "#e6ead7"
    readonly property color veil: "#c0f3eedd"
    readonly property color clear: "transparent"

    readonly property int smallText: 12
    readonly property int text: 14
    readonly property int largeText: 16
    readonly property int titleText: 30

    readonly property int gap: 8
    readonly property int radius: 4
    readonly property int controlHeight: 30
    readonly property int sidePanelWidth: 330
}
