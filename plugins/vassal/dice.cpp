#include "commands.hpp"

#include <fmt/format.h>

#include <numeric>

namespace sandtable::vassal::play {
namespace {

using Names = std::vector<std::pair<std::string, std::string>>;

constexpr int mostDice = 1000;

int askForNumber(Play& play, const char* prompt, int usual) {
    return toInteger(changedValue(play, {{}, PropertyChange::Way::Ask, prompt}, {true, 1, mostDice},
                                  std::to_string(usual), play.sharedScope()))
        .value_or(usual);
}

std::vector<int> kept(std::vector<int> dice, const Part& button) {
    const std::string option = button.text("keepOption", ">");
    const int number = button.integer("keepCount", 1);
    if (option == "s" || option == "l") {
        std::ranges::sort(dice);
        const auto surplus = std::ssize(dice) - std::clamp<std::ptrdiff_t>(number, 0, std::ssize(dice));
        dice.erase(option == "s" ? dice.end() - surplus : dice.begin(),
                   option == "s" ? dice.end() : dice.begin() + surplus);
    } else {
        std::erase_if(dice, [&](int die) {
            return die != number && (option == "=" || (die < number) == (option == ">"));
        });
    }
    return dice;
}

void announce(Play& play, const Part& button, const std::string& format, Names names,
              const std::string& result, int total) {
    const std::string name = button.text("name");
    for (const auto& [ending, value] : {std::pair{"_result", result}, {"_total", std::to_string(total)}})
        if (const Global* global = play.box().global(play.box().root(), name + ending))
            play.set(global->id, value);
    names.insert(names.end(),
                 {{"name", name}, {"result", result}, {"numericalTotal", std::to_string(total)}});
    play.say(play.display(format, play.sharedScope().with(std::move(names))));
}

} // namespace

void rollDice(Play& play, const Part& button) {
    int count = std::clamp(button.integer("nDice", 2), 1, mostDice);
    int sides = button.integer("nSides", 6);
    if (button.flag("prompt")) {
        count = askForNumber(play, "How many dice?", count);
        sides = askForNumber(play, "How many sides has each?", sides);
    }
    std::vector<int> dice(static_cast<std::size_t>(count));
    for (int& die : dice)
        die = play.roll(button.text("name"), 1, sides) + toPixels(button.integer("plus"));
    if (button.flag("sortDice"))
        std::ranges::sort(dice);
    if (button.flag("keepDice"))
        dice = kept(std::move(dice), button);

    const auto total = static_cast<int>(
        std::accumulate(dice.begin(), dice.end(), std::int64_t{button.integer("addToTotal")}));
    Names names{{"nDice", std::to_string(count)},
                {"nSides", std::to_string(sides)},
                {"plus", button.text("plus")},
                {"addToTotal", button.text("addToTotal")}};
    for (int number = 1; const int die : dice)
        names.emplace_back(fmt::format("result{}", number++), std::to_string(die));
    announce(play, button, button.text("reportFormat", "$name$ = $result$"), std::move(names),
             button.flag("reportTotal") ? std::to_string(total) : fmt::to_string(fmt::join(dice, ",")),
             total);
}

void rollSpecialDice(Play& play, const Part& button) {
    Names names;
    std::int64_t total = 0;
    for (const Part& die : button.children("SpecialDie")) {
        const std::vector<Part> faces = die.children("SpecialDieFace");
        if (faces.empty())
            continue;
        const Part& face = faces[static_cast<std::size_t>(
            play.roll(die.text("name"), 1, static_cast<int>(faces.size())) - 1)];
        total += face.integer("value");
        const Scope scope = play.sharedScope().with({{"name", die.text("name")},
                                                     {"result", face.text("text")},
                                                     {"numericalValue", face.text("value")}});
        names.emplace_back(fmt::format("result{}", names.size() + 1),
                           play.display(die.text("format", "$result$"), scope));
    }
    Texts results;
    for (const auto& [name, result] : names)
        results.push_back(result);
    // VASSAL shows the faces in a window of their own, so a module may report nothing.
    const std::string format = button.text("format").empty()
                                   ? fmt::format("$name$ = {}", fmt::join(results, ", "))
                                   : button.text("format");
    announce(play, button, format, std::move(names), std::to_string(total), static_cast<int>(total));
}

} // namespace sandtable::vassal::play
