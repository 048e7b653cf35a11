#include "game/computer.hpp"
#include "game/selfplay.hpp"
#include "game/turn_files.hpp"
#include "game/verify.hpp"
#include "module/archive.hpp"
#include "support/playthrough.hpp"
#include "table/json_values.hpp"

// Each file in tests/fixtures was saved by a released version, and is never rewritten.
namespace sandtable::test {
namespace {

// Version 1.0 of the plugin and the module: a Shawnee raid on Culpeper waits for the Blockhouses window.
TEST(ReleasedFiles, AGameSavedInTheMiddleOfARaidPlaysOn) {
    const TemporaryFolder folder;
    std::filesystem::copy(FIXTURE_FOLDER "/format-1-raid.sandtable", folder / "a.sandtable");
    Session game = Session::open(builtLibrary(), folder / "a.sandtable");
    EXPECT_THAT(textField(game.view({}), "notice"), AllOf(testing::HasSubstr("last played under version 1.0"),
                                                          testing::HasSubstr("The module's version was 1.0"),
                                                          Not(testing::HasSubstr("dropped"))));

    game.givenAnswers().dice = {5};
    act(game, "british", "respond", "card-13");
    EXPECT_THAT(story(game), AllOf(testing::HasSubstr("A French Raided marker is placed at Culpeper."),
                                   testing::HasSubstr("Reduced: Shawnee.")));
    EXPECT_EQ(whereIs(game, "fr-shawnee-1"), "logstown");

    act(game, "french", "end-phase");
    EXPECT_THAT([&] { act(game, "british", "event", "card-59"); }, failsWith("gives the card no event"));
    submit(game, "british", R"({"op":"update"})");
    act(game, "british", "event", "card-59");
    EXPECT_THAT(story(game), testing::HasSubstr("British Regulars as an event"));
    EXPECT_THAT(verify(Session::open(builtLibrary(), folder / "a.sandtable")).differences,
                testing::IsEmpty());
}

// Version 1.2: after an override, a bookmark and a branch, a battle called in Assisted mode waits for a real
// die.
TEST(ReleasedFiles, AGameSavedWhileADieWaitsKeepsItsRecordAndPlaysOn) {
    const TemporaryFolder folder;
    std::filesystem::copy(FIXTURE_FOLDER "/format-1-called-battle.sandtable", folder / "a.sandtable");
    Session game = Session::open(builtLibrary(), folder / "a.sandtable");
    EXPECT_EQ(game.mode(), Mode::Assisted);
    EXPECT_THAT(story(game),
                AllOf(testing::HasSubstr("Set up in the wrong place"), testing::HasSubstr("Before the march"),
                      testing::HasSubstr("By the lakes")));

    // Column 3: the French 6, less 1 for the stockade, takes a step. The British 1 takes none.
    game.givenAnswers().dice = {1};
    submit(game, "french", R"({"op":"answer","values":{"1":6},"rest":true})");
    EXPECT_THAT(story(game),
                AllOf(testing::HasSubstr("Reduced: 44th."), Not(testing::HasSubstr("Reduced: Béarn"))));

    const Verification record = verify(game);
    EXPECT_THAT(record.overrides, testing::SizeIs(3));
    EXPECT_THAT(record.rewinds, testing::SizeIs(1));
    EXPECT_THAT(record.differences, testing::IsEmpty());
}

TEST(ReleasedFiles, ATurnFileOpensWithAllThatItsPlayersArranged) {
    Json news;
    Session game = TurnFile(FIXTURE_FOLDER "/format-1-proposal.sandturn").beginCopy(builtLibrary(), {}, news);
    EXPECT_THAT(news["doubts"], testing::IsEmpty());
    EXPECT_THAT(story(game), testing::HasSubstr("Red says: Your move."));
    EXPECT_EQ(game.view(seatOf(game, "red"))["private_notes"]["red"], "Go round the mill.");
    EXPECT_EQ(game.ledger().company.admit("f5afadcbf456b82a213462eb38e458a7"), seatOf(game, "blue").seats);
    submit(game, "blue", R"({"op":"consent","motion":6})");
    EXPECT_EQ(whereIs(game, "blue-foot-2"), "0205");
}

/// What the fixtures record of a view or a log: later versions may add fields.
Json only(const Json& list, const std::vector<std::string>& keys) {
    Json kept = Json::array();
    for (const Json& item : list) {
        Json& fields = kept.emplace_back(Json::object());
        for (const std::string& key : keys)
            if (item.contains(key))
                fields[key] = item[key];
    }
    return kept;
}

class ReleasedGame : public testing::TestWithParam<const char*> {};

TEST_P(ReleasedGame, OpensAsItWasLeftAndPlaysOn) {
    const auto fixtures = Archive::open(std::filesystem::path(FIXTURE_FOLDER "/games-1.zip"));
    const auto bytesOf = [&](const char* ending) {
        return fixtures ? fixtures->read(GetParam() + std::string(ending), limits::fileBytes).value_or("")
                        : "";
    };
    const TemporaryFolder folder;
    Session game = Session::open(builtLibrary(), folder.write("a.sandtable", bytesOf(".sandtable")));
    const Json then = parseJson(bytesOf(".json"));
    const Viewer everyone{seatsOf(ST_EVERYONE, game.table())};
    const Json view = game.view(everyone);
    EXPECT_EQ(only(view["pieces"], {"id", "at", "board", "x", "y", "face", "owner", "properties", "handle"}),
              then["pieces"]);
    EXPECT_EQ(view["tracks"], then["tracks"]);
    EXPECT_EQ(view["procedures"], then["procedures"]);
    Json lines = Json::array();
    for (const auto& [entry, line] : game.log(everyone))
        lines.push_back(line.text);
    EXPECT_EQ(lines, then["log"]);
    EXPECT_FALSE(game.position().procedureLost);
    EXPECT_EQ(view["lacks_rules"], false);

    for (const Json& request : then["sequel"])
        submit(game, request["seat"], request.dump());
    EXPECT_GT(game.journal().head(), then["entries"]);
}

INSTANTIATE_TEST_SUITE_P(EachModule, ReleasedGame,
                         testing::Values("diplomacy", "dont-tread-on-me", "mill-ford", "montcalm-and-wolfe",
                                         "new-france-1760", "vassal", "war-in-north-america",
                                         "wilderness-war", "wilderness-war-hard-winters"));

TEST(ReleasedFiles, TheTemplatePlaysItsModuleWhicheverSdkItIsBuiltWith) {
    const auto module = loadModule(openModuleFiles(FIXTURE_FOLDER "/sdk-1.zip"));
    for (const char* sdk : {"released-sdk", "present-sdk"}) {
        const auto rules = Library{{}, {builtLibrary().pluginFolders.back() / sdk}}.rulesFor(module);
        EXPECT_EQ(selfPlay(*rules, {.games = 20}).finished, 20) << sdk;
        const Player computer = ComputerPlayer({.level = Level::Easy, .effort = 0.01F});
        EXPECT_EQ(selfPlay(*rules, {.players = {{SeatId{0}, computer}}}).finished, 1) << sdk;
    }
}

} // namespace
} // namespace sandtable::test
