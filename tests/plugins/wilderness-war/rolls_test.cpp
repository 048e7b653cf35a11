#include "game/script.hpp"
#include "support/playthrough.hpp"

namespace sandtable::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Json rollsIn(const Session& game) {
    Json rolls = Json::array();
    for (const auto& [entry, line] : game.log({}))
        if (const Json json = lineToJson(line); json["style"] == "roll")
            rolls.push_back(json.at("roll"));
    return rolls;
}

TEST(Rolls, FireIsLoggedInPartsThatSurviveReopening) {
    const TemporaryFolder folder;
    runScript(builtLibrary(), folder.write("a.script", R"(module wilderness-war
        scenario annus-mirabilis
        clear
        place card-5 at french-hand
        place montcalm fr-bearn fr-guyenne at ticonderoga
        place br-rogers at wood-creek
        french activate card-5
        french lead montcalm
        french add-all
        french move wood-creek
        dice 4 2
        british decline)"),
              folder / "a.sandtable");
    // Strength 6 is the sixth column, and a total of 5 the sixth row.
    EXPECT_EQ(rollsIn(Session::open(builtLibrary(), folder / "a.sandtable")).at(0), parseJson(R"({
        "seat":"french", "title":"French fire", "text":"Strength 6, column 6-8", "dice":[4], "total":5,
        "modifiers":[{"label":"Tactics", "amount":2, "rule":"7.51"},
                     {"label":"no Auxiliaries or Light Infantry", "amount":-1, "rule":"7.52"}],
        "chart":"combat", "row":5, "column":5, "result":"3 steps",
        "pieces":["montcalm", "fr-bearn", "fr-guyenne"]})"));
}

TEST(Rolls, EachAddsUpAndLightsTheCellOfItsResult) {
    std::set<std::string> charts;
    for (std::uint64_t seed = 1; seed <= PREVIEWED_GAMES; ++seed)
        playThrough({.module = "wilderness-war", .seed = seed}, [&](const Session& game) {
            for (const Line& line : game.linesOf(game.journal().entries().back(), {})) {
                if (!line.roll)
                    continue;
                const Roll& roll = *line.roll;
                SCOPED_TRACE(line.text);
                int total = roll.dice.at(0);
                for (const Roll::Modifier& modifier : roll.modifiers) {
                    total += modifier.amount;
                    EXPECT_NE(modifier.rule, "");
                }
                EXPECT_EQ(roll.total, total);
                EXPECT_NE(roll.seat, "");
                EXPECT_NE(roll.result, "");
                if (charts.insert(roll.chart); roll.chart.empty())
                    continue;
                const Chart& chart = game.module().charts[game.module().charts.require(roll.chart)];
                const std::string cell = chart.cells.at(static_cast<std::size_t>(roll.row))
                                             .at(static_cast<std::size_t>(roll.column));
                if (roll.chart == "raid")
                    EXPECT_TRUE(line.text.ends_with(
                        fmt::format("It {}. Steps lost: {}.",
                                    cell.starts_with("success") ? "succeeds" : "fails", cell.back())));
                else
                    EXPECT_THAT(line.text,
                                HasSubstr((roll.chart == "siege" ? "Result +" : "inflicted: ") + cell));
            }
        });
    EXPECT_THAT(charts, testing::IsSupersetOf({"", "combat", "raid"}));
}

TEST(Rolls, OneSavedAsWordsAloneGivesWhatItCan) {
    const auto module = rulesOf("wilderness-war")->module();
    const Event saved =
        eventFromJson(parseJson(R"json({"pattern":"French fire: {}.", "style":"roll", "rule":"7.5", "terms":[
        {"text":"die 4", "kind":"die", "number":4},
        {"text":"+2 Tactics", "kind":"modifier", "number":2, "joined":true},
        {"text":"-1 stockade (7.54)", "kind":"modifier", "number":-1, "joined":true},
        {"text":"total 5", "kind":"total", "number":5, "joined":true}]})json"),
                      *module);
    EXPECT_EQ(lineToJson(word(saved, {}).value_or(Line{}))["roll"], parseJson(R"({
        "seat":null, "title":"Roll", "text":"", "dice":[4], "total":5,
        "modifiers":[{"label":"Tactics", "amount":2, "rule":"7.5"}, {"label":"stockade", "amount":-1, "rule":"7.54"}],
        "chart":null, "row":null, "column":null, "result":"", "pieces":[]})"));
}

TEST(FortNames, AreInTheLogWhichStillPointsAtTheSpace) {
    const Session game = fromEmptyMap(R"(
        place card-5 at french-hand
        place card-35 at british-hand
        place card-14 card-15 at discard
        place fr-bearn at ticonderoga
        add british fort at hudson-carry-north
        french activate card-5
        french single fr-bearn
        french move hudson-carry-north)");
    const Line line = game.log({}).back().line;
    EXPECT_EQ(line.text, "The French lay siege to Hudson Carry North (Fort William Henry).");
    EXPECT_THAT(line.places, ElementsAre("hudson-carry-north"));
    EXPECT_THAT(story(game), HasSubstr("Béarn moves to Hudson Carry North."));
}

TEST(Actions, HaveAShortLabelAndSayIfTheyDecline) {
    Session game = fromEmptyMap(
        "place card-5 at french-hand\nplace card-35 at british-hand\nplace dumas fr-bearn at montreal");
    EXPECT_THAT(eachField(actionsIn(game), "short"), testing::IsSupersetOf({"Activate", "Build stockades"}));
    act(game, "french", "activate", "card-5");
    EXPECT_THAT(eachField(actionsIn(game), "short"),
                AllOf(Contains("Form a force"), Contains("Activate singly")));
    EXPECT_FALSE(actionsIn(game)[0].contains("declines"));
    act(game, "french", "single", "fr-bearn");
    EXPECT_EQ(findAction(game.view(sharedScreen)["actions"], "decline")["declines"], true);
}

} // namespace
} // namespace sandtable::test
