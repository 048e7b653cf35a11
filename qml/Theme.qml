pragma Singleton
import QtQuick

QtObject {
    property bool dark: false

    readonly property color desk: dark ? "#14120e" : "#332d24"
    readonly property color deskHover: dark ? "#332e25" : "#514838"
    readonly property color panel: dark ? "#221f19" : "#efe7d2"
    readonly property color raised: dark ? "#2d2921" : "#fbf7ea"
    readonly property color control: dark ? "#3d382c" : "#e5dbc0"
    readonly property color controlHover: dark ? "#504937" : "#d7caa4"
    readonly property color border: dark ? "#625a43" : "#b3a681"
    readonly property color hairline: dark ? "#3f3a2d" : "#dad0b4"
    readonly property color ink: dark ? "#eee6d1" : "#26221a"
    readonly property color quietInk: dark ? "#b5ac93" : "#625a46"
    readonly property color inkOnDark: "#fffaea"
    readonly property color quietInkOnDark: "#c4b99c"
    readonly property color primary: dark ? "#3b7449" : "#2f5d3a"
    readonly property color primaryHover: dark ? "#46875a" : "#3f7a4c"
    readonly property color link: dark ? "#93baf5" : "#1c4f9c"
    readonly property color warning: dark ? "#f5a67f" : "#a3330f"
    readonly property color warningWash: dark ? "#43291c" : "#fbe3cf"
    readonly property color rollWash: dark ? "#303828" : "#e8ecd8"
    readonly property color chosenWash: dark ? "#57451a" : "#ffe9ad"
    readonly property color shadow: "#38000000"
    readonly property color clear: "transparent"

    // These lie on the map and its pieces, which are the same in both themes.
    readonly property color legal: "#0f9d3a"
    readonly property color legalBright: "#3ee26a"
    readonly property color legalWash: "#80eaff2a"
    readonly property color legalEdge: "#075c20"
    readonly property color chosen: "#ffb000"
    readonly property color selection: "#1273e6"
    readonly property color selectionWash: "#301273e6"
    readonly property color danger: "#c22b12"
    readonly property color caution: "#c76a00"
    readonly property color neutral: "#4a4f66"
    readonly property color route: "#17632c"
    readonly property color halo: "#fffaea"
    readonly property color pip: "#26221a"

    readonly property string textFont: "Lato"
    readonly property string headingFont: "Linux Libertine O"
    readonly property int tinyText: 11
    readonly property int smallText: 13
    readonly property int text: 14
    readonly property int largeText: 16
    readonly property int headingText: 19
    readonly property int titleText: 30

    readonly property int gap: 8
    readonly property int radius: 4
    readonly property int controlHeight: 30
    readonly property int smallControlHeight: 24

    function tone(name: string): color {
        return name === "good" ? legal : name === "warning" ? caution : name === "bad" ? danger : neutral;
    }
}
