pragma ComponentBehavior: Bound
import QtQuick

// The seat that a person takes against the computer, and how well it plays the others.
Grid {
    id: chooser

    required property var seats
    property int own: 0
    property int level: 1

    function computers(): var {
        const levels = {};
        for (const seat of Array.from(seats).filter((one, index) => index !== own))
            levels[seat.id] = Levels.all[level].id;
        return levels;
    }

    columns: 2
    spacing: Theme.gap / 2
    verticalItemAlignment: Grid.AlignVCenter
    onSeatsChanged: own = own < seats.length ? own : 0

    PlainLabel {
        width: 130
        text: qsTr("You play")
    }
    ChoiceRow {
        width: chooser.width - 140
        labels: Array.from(chooser.seats).map(seat => seat.name)
        chosen: chooser.own
        onPicked: index => chooser.own = index
    }
    PlainLabel {
        text: qsTr("Its level")
    }
    ChoiceRow {
        width: chooser.width - 140
        labels: Levels.all.map(one => one.name)
        chosen: chooser.level
        onPicked: index => chooser.level = index
    }
}
