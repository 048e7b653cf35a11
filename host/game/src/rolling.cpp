#include "module/limits.hpp"
#include "requests.hpp"
#include "sandtable/module.hpp"

// Dice that a player rolls for himself, outside any rule.
namespace sandtable {
namespace {

Dice diceFor(const Json& request, const Module& module, const Chart* chart) {
    constexpr int usualSides = 6;
    if (chart != nullptr && chart->dice.empty())
        throw Error("{} is not rolled on.", chart->name);
    if (chart != nullptr || hasField(request, "dice"))
        return module.diceNamed(chart != nullptr ? chart->dice : textField(request, "dice"));
    const int sides = integerField(request, "sides", usualSides);
    Dice dice{{}, integerField(request, "count", 1)};
    if (sides < 2 || sides > limits::dieSides || dice.count < 1 || dice.count > limits::dice)
        throw Error("Roll 1 to {} dice, of 2 to {} sides.", limits::dice, limits::dieSides);
    dice.name = fmt::format("{}d{}", dice.count, sides);
    for (int face = 1; face <= sides; ++face)
        dice.faces.push_back(std::to_string(face));
    return dice;
}

/// Returns what the dice show, in words.
std::string cast(Attempt& attempt, const Dice& dice, Roll& parts) {
    constexpr int largestFace = 1'000'000;
    const st_question die{sizeof(st_question),
                          ST_ASK_DIE,
                          "a roll by hand",
                          sdk::indexOf(attempt.author),
                          1,
                          static_cast<int>(dice.faces.size()),
                          0,
                          ST_EVERYONE};
    attempt.chance.settled.assign(static_cast<std::size_t>(dice.count), answerFor(die));
    takeValues(attempt.chance.settled, attempt.intent, attempt.author, attempt.module());
    std::vector<std::string> shown;
    for (int rolled = 0; rolled < dice.count; ++rolled) {
        const Answer& answer = attempt.record.answers.emplace_back(attempt.chance.answer(die));
        const std::string& face = dice.faces.at(static_cast<std::size_t>(answer.proposed - 1));
        shown.push_back(face + (answer.typed() ? " (a real die, typed in)" : ""));
        if (const auto number = sdk::parseInteger(face))
            parts.total += parts.dice.emplace_back(std::clamp(*number, -largestFace, largestFace));
        else
            parts.result += (parts.result.empty() ? "" : ", ") + face;
    }
    attempt.record.usedChance = true;
    return joinWords(shown, ", ");
}

/// Returns the look-up in words.
std::string lookUp(const Chart& chart, const Json& request, Roll& parts) {
    const std::string heading =
        textField(request, "column", chart.columns.size() == 1 ? chart.columns.front() : "");
    const auto column = std::ranges::find(chart.columns, heading);
    if (column == chart.columns.end())
        throw Error("Give a \"column\" of {}: {}.", chart.name, joinWords(chart.columns, ", "));
    parts.title = chart.name;
    parts.chart = chart.id;
    parts.row = chart.rowFor(parts.total);
    parts.column = static_cast<int>(column - chart.columns.begin());
    const std::string& cell =
        chart.cells[static_cast<std::size_t>(parts.row)][static_cast<std::size_t>(parts.column)];
    parts.result = cell == Chart::unknown ? "see the printed chart" : cell;
    return fmt::format(". {}{}: {}", chart.name, chart.columns.size() > 1 ? ", column " + heading : "",
                       parts.result);
}

} // namespace

void requests::roll(Attempt& attempt) {
    constexpr int largestModifier = 9999;
    const Json& request = attempt.intent;
    const Module& module = attempt.module();
    const Chart* chart = hasField(request, "chart")
                             ? &module.charts[module.charts.require(textField(request, "chart"))]
                             : nullptr;
    const Dice dice = diceFor(request, module, chart);
    const int modifier = integerField(request, "modifier", 0);
    if (modifier < -largestModifier || modifier > largestModifier)
        throw Error("A modifier runs from -{0} to {0}.", largestModifier);

    Roll parts{.seat = attempt.entry.author, .title = "Roll by hand", .terms = dice.name};
    std::string told = cast(attempt, dice, parts);
    if (modifier != 0) {
        parts.modifiers.push_back({"modifier", modifier, ""});
        told += fmt::format(", {:+}", modifier);
        parts.total += modifier;
    }
    if (modifier != 0 || (parts.dice.size() > 1 && !dice.id.empty()))
        told += fmt::format(", total {}", parts.total);
    if (chart != nullptr)
        told += lookUp(*chart, request, parts);
    attempt.record.events.push_back({.pattern = "{} rolled {}: {}.",
                                     .terms = {attempt.who(), {dice.name}, {told}},
                                     .style = Event::Style::Roll,
                                     .roll = parts});
}

} // namespace sandtable
