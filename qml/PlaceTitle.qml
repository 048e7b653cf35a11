import QtQuick

Column {
    id: title

    required property var place

    width: parent.width

    Heading {
        width: title.width
        text: title.place.name
        font.pixelSize: Theme.largeText + 1
    }
    Paragraph {
        objectName: "place kind"
        text: [title.place.alias, title.place.typeName].filter(part => part).join(" · ")
        color: Theme.quietInk
        font.pixelSize: Theme.smallText
    }
}
