pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// An author's tools. Each writes to the module's XML, and the table then follows the files.
Rectangle {
    id: bar

    required property Interaction table
    required property Workbench workbench

    function isPlace(spot: string): bool {
        return table.game.site(spot).kind !== "";
    }

    function take(name: string, prompt: string, from: string, click: var): void {
        table.tool = {
            name: name,
            prompt: prompt,
            from: from,
            click: click
        };
    }

    function placeSpaces(): void {
        take("space", qsTr("Click where a space goes."), "", (spot, point) => table.askFor(qsTr("A new space"), qsTr("Its name"), "", name => workbench.revise({
                        do: "space",
                        name: name,
                        x: point.x,
                        y: point.y
                    })));
    }

    function moveSpace(place: string): void {
        take("move", place ? qsTr("Click where it goes.") : qsTr("Click a space to move it."), place, (spot, point) => {
                if (place)
                    workbench.revise({
                            do: "move",
                            place: place,
                            x: point.x,
                            y: point.y
                        });
                moveSpace(!place && isPlace(spot) ? spot : "");
            });
    }

    function linkSpaces(from: string): void {
        take("link", from ? qsTr("Click the space to link it to, or to part it from.") : qsTr("Click a space."), from, spot => {
                if (from && isPlace(spot) && spot !== from)
                    workbench.revise({
                            do: "link",
                            from: from,
                            to: spot
                        });
                linkSpaces(!from && isPlace(spot) ? spot : "");
            });
    }

    // `grid` has its shape, columns, rows and indent.
    function alignGrid(grid: var): void {
        const plain = point => ({
                x: point.x,
                y: point.y
            });
        take("grid", qsTr("Zoom in, and click the very centre of the top left cell."), "", (spot, point) => {
                const first = plain(point);
                take("grid", qsTr("Now the centre of the last cell of the last row, at the bottom right."), `${table.game.boardId}@${first.x},${first.y}`, (other, last) => {
                        table.tool = null;
                        workbench.revise(Object.assign({
                                    do: "grid",
                                    first: first,
                                    last: plain(last)
                                }, grid));
                    });
            });
    }

    function toggle(name: string): void {
        if (table.tool?.name === name)
            table.tool = null;
        else if (name === "grid")
            gridSheet.show();
        else if (name === "space")
            placeSpaces();
        else if (name === "move")
            moveSpace("");
        else
            linkSpaces("");
    }

    objectName: "author bar"
    height: buttons.height + Theme.gap
    color: Theme.chosenWash

    component Tool: PlainButton {
        required property string name

        objectName: "author " + name
        small: true
    }

    Flow {
        id: buttons

        x: Theme.gap
        y: Theme.gap / 2
        width: bar.width - 2 * x
        spacing: Theme.gap / 2

        Repeater {
            model: [["grid", qsTr("Align the grid…")], ["space", qsTr("Place spaces")], ["move", qsTr("Move spaces")], ["link", qsTr("Link spaces")]]

            Tool {
                required property var modelData

                name: modelData[0]
                text: modelData[1]
                checked: bar.table.tool?.name === name
                onClicked: bar.toggle(name)
            }
        }
        Tool {
            name: "setup"
            text: qsTr("Keep this as the set-up")
            hint: qsTr("Writes where every piece lies into the scenario “%1”").arg(bar.table.game.status.scenario)
            onClicked: bar.workbench.revise({
                    do: "setup"
                })
        }
        Tool {
            name: "undo"
            text: qsTr("Take back")
            hint: qsTr("Takes back the last change that these tools made to the files")
            onClicked: bar.workbench.revise({
                    do: "undo"
                })
        }
        Tool {
            name: "restart"
            text: qsTr("Lay it out afresh")
            hint: qsTr("Puts every piece back where the set-up has it")
            onClicked: bar.workbench.restart()
        }
        PlainLabel {
            height: Theme.smallControlHeight
            leftPadding: Theme.gap
            objectName: "author news"
            text: bar.workbench.written ? qsTr("Written to %1.").arg(bar.workbench.written) : qsTr("The table follows the files as you save them.")
            color: Theme.quietInk
            font.pixelSize: Theme.smallText
            verticalAlignment: Text.AlignVCenter
        }
    }
    LazyPopup {
        id: gridSheet

        content: GridSheet {
            parent: bar.table
            game: bar.table.game
            onChosen: grid => bar.alignGrid(grid)
        }
    }
}
