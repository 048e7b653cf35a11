#include "reading.hpp"

#include <algorithm>

namespace sandtable {

void readTrack(Reading& reading, Element& element) {
    constexpr int usualLimit = 9999;
    Track track;
    Reading::identify(element, track);
    track.values = element.distinctWords("values");
    if (track.values.empty()) {
        track.least = element.integer("least", -usualLimit);
        track.most = element.integer("most", std::max(usualLimit, track.least), track.least);
        track.start = std::clamp(0, track.least, track.most);
    } else {
        track.most = static_cast<int>(track.values.size()) - 1;
    }
    try {
        track.start = track.parse(element.take("start", track.format(track.start)));
    } catch (const Error& error) {
        element.report("The track's start is not one of its values.", error.what());
    }
    track.facts = {{"least", std::to_string(track.least)}, {"most", std::to_string(track.most)}};
    track.seenBy = reading.readAudience(element, "everyone", SeatId::None);
    track.minor = element.flag("minor");
    track.section = reading.takeUnlessProperty(element, "section");
    track.advances = reading.flagUnlessProperty(element, "advances");
    track.clearsMoved = reading.flagUnlessProperty(element, "clears-moved");
    track.carries = reading.takeUnlessProperty(element, "carries");
    reading.expect(element, ST_TRACK, track.carries);
    reading.readFacts(element, track);
    Reading::add(element, reading.module.tracks, std::move(track));
}

void readDice(Reading& reading, Element& element) {
    constexpr int usualSides = 6;
    Dice dice;
    Reading::identify(element, dice);
    dice.count = element.integer("count", 1, 1, limits::dice);
    dice.faces = splitWords(element.take("faces"));
    if (dice.faces.empty())
        for (const int sides = element.integer("sides", usualSides, 2, limits::dieSides);
             std::ssize(dice.faces) < sides;)
            dice.faces.push_back(std::to_string(dice.faces.size() + 1));
    if (dice.faces.size() < 2 || dice.faces.size() > limits::dieSides)
        element.report("No die has that many faces.", fmt::format("List 2 to {}.", limits::dieSides));
    element.finish();
    auto& all = reading.module.dice;
    reading.checkRoom(element, all.size(), limits::kindsOfDice, "kinds of dice");
    if (const auto twin = std::ranges::find(all, dice.id, &Dice::id); twin != all.end())
        Reading::reportTwin(element, *twin);
    all.push_back(std::move(dice));
}

void readChart(Reading& reading, Element& element) {
    Chart chart;
    Reading::identify(element, chart);
    chart.columns = splitWords(element.require("columns"));
    chart.dice = reading.takeUnlessProperty(element, "dice");
    chart.printed = reading.flagUnlessProperty(element, "printed");
    reading.readFacts(element, chart);
    for (Element& part : element.children({"description", "row"})) {
        if (part.tag() == "description") {
            chart.description = part.text();
        } else {
            chart.rows.push_back(part.require("head"));
            const auto& cells = chart.cells.emplace_back(splitWords(part.text()));
            if (cells.size() != chart.columns.size())
                part.report(
                    fmt::format("The row has {} cells for {} columns.", cells.size(), chart.columns.size()),
                    "Give one cell for each column, with spaces between.");
        }
        part.finish();
    }
    if (chart.rows.empty())
        element.report("The chart has no rows.", "Add <row head=\"...\">cells</row>.");
    try {
        if (!chart.dice.empty())
            chart.rowFor(reading.module.diceNamed(chart.dice).count);
    } catch (const Error& error) {
        element.report("The chart cannot be rolled on.", error.what());
    }
    Reading::add(element, reading.module.charts, std::move(chart));
}

void readRule(Reading& reading, Element& element) {
    RuleStatement rule{element.require("number"), element.take("name"), element.text()};
    if (std::ranges::count(reading.module.statements, rule.number, &RuleStatement::number) > 0)
        element.report(fmt::format("Rule {} is stated twice.", rule.number), "Remove one, or renumber it.");
    element.finish();
    reading.module.statements.push_back(std::move(rule));
}

} // namespace sandtable
