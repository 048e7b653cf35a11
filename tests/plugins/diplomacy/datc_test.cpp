// Runs the Diplomacy Adjudicator Test Cases, from the JSON file that DATC_FILE names. docs/diplomacy.md has
// its layout.

#include "board.hpp"
#include "module/text.hpp"

namespace sandtable::test {
namespace {

std::string placeId(std::string place) {
    std::ranges::replace(place, '/', '-');
    return place;
}

std::string unitIn(const Json& unit) {
    return fmt::format("{} {} {}", textField(unit, "power"), textField(unit, "unit"), placeId(unit["at"]));
}

/// By full names, with all that the case says of it, right or wrong.
std::string spelledOut(const Json& order, const Module& module) {
    const auto site = [&](const char* key) {
        const std::string id = order[key];
        const std::size_t slash = id.find('/');
        return module.places[module.places.require(id.substr(0, slash))].name +
               (slash == std::string::npos ? "" : " (" + id.substr(slash + 1) + ')');
    };
    const std::string type = order["type"];
    const std::string unit = textField(order, "unit", "") + ' ' + site("at");
    if (type == "build" || type == "remove")
        return type + ' ' + unit;
    std::string text = unit + ' ' + (type == "move" ? "" : type);
    if (hasField(order, "target"))
        text += ' ' + textField(order, "target_unit", "") + ' ' + site("target");
    if (hasField(order, "to"))
        text += " to " + site("to");
    return text + (flagField(order, "via_convoy") ? " via convoy" : "");
}

enum class Wording : std::uint8_t { SpelledOut, AsGiven };

void play(Board& board, const Json& orders, Wording wording) {
    std::map<std::string, std::string> sets;
    for (const Json& order : orders)
        sets[order["power"]] += (wording == Wording::AsGiven ? textField(order, "text")
                                                             : spelledOut(order, board.game.module())) +
                                '\n';
    for (const auto& [power, text] : sets)
        for (const std::string& refusal : board.order(power, text))
            EXPECT_THAT(refusal,
                        Not(AnyOf(testing::HasSubstr("no province"), testing::HasSubstr("makes no sense"))))
                << text;
    board.resolve();
}

void expectPosition(Board& board, const Json& expected) {
    Texts standing;
    for (const Json& unit : expected["units"])
        standing.insert(unitIn(unit));
    EXPECT_EQ(board.units(), standing);
    // One with nowhere to go is disbanded as soon as no other has a retreat to choose.
    const bool anyCanRetreat = std::ranges::any_of(
        expected["dislodged"], [](const Json& unit) { return flagField(unit, "can_retreat"); });
    Texts dislodged;
    for (const Json& unit : anyCanRetreat ? expected["dislodged"] : Json::array()) {
        dislodged.insert(unitIn(unit));
        const std::string at = unit["at"];
        const Json choices =
            board.ask({{"seat", unit["power"]}, {"draft", at.substr(0, at.find('/'))}})["choices"];
        EXPECT_EQ(std::ranges::any_of(choices, [](const Json& choice) { return !choice["places"].empty(); }),
                  unit["can_retreat"])
            << unit;
    }
    EXPECT_EQ(board.dislodged(), dislodged);
}

void run(const Json& test, Wording wording) {
    Board board;
    for (const Json& unit : test["units"])
        board.add(unitIn(unit));
    if (test["phase"] == "adjustment") {
        for (const auto& [power, centres] : test["centres"].items())
            board.give(power, joinWords(centres.get<std::vector<std::string>>()));
        board.setTrack("phase", "winter");
    }
    if (test["phase"] == "retreat") {
        play(board, test["movement_orders"], wording);
        expectPosition(board, test["after_movement"]);
    }
    if (test["phase"] != "retreat" || board.phase() == "spring-retreats")
        play(board, test["orders"], wording);
    expectPosition(board, test["expected"]);
}

TEST(datc, EveryCaseEndsAsItSays) {
    const char* file = std::getenv("DATC_FILE"); // NOLINT(concurrency-mt-unsafe)
    if (file == nullptr || *file == '\0')
        GTEST_SKIP() << "Set DATC_FILE to a file of test cases.";
    const Json cases = parseJson(normaliseText(readFile(file)));
    ASSERT_EQ(cases["layout"], 1);
    ASSERT_FALSE(cases["cases"].empty());
    for (const Json& test : cases["cases"]) {
        SCOPED_TRACE(textField(test, "id"));
        for (const Wording wording : {Wording::SpelledOut, Wording::AsGiven})
            EXPECT_NO_THROW(run(test, wording));
    }
    fmt::print("{} cases\n", cases["cases"].size());
}

} // namespace
} // namespace sandtable::test
