#include "game/selfplay.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

class Contract : public testing::Test {
protected:
    Session gameWith(const std::string& plugin) const {
        const auto module = folder.write("module.xml", moduleXml(smallGameXml(), "plugin=\"" + plugin + '"'));
        return Session::create(builtLibrary(), {.module = module.string()});
    }
    static int score(const Session& game) { return game.view({})["tracks"]["score"]; }

    TemporaryFolder folder;
};

TEST_F(Contract, SeveralSeatsCanActAtOnceAndGiveArguments) {
    Session game = gameWith("counting");
    EXPECT_EQ(game.view({})["acting"], Json::array({"north", "south"}));
    submit(game, "south", R"({"op":"act","verb":"add","arguments":[5]})");
    act(game, "north", "add");
    EXPECT_EQ(score(game), 6);
    EXPECT_THAT([&] { submit(game, "south", R"({"op":"act","verb":"peek","arguments":[5]})"); },
                failsWith("takes no arguments"));
}

TEST_F(Contract, AnActionThatGoesWrongIsDiscardedWhole) {
    Session game = gameWith("counting");
    EXPECT_THAT([&] { act(game, "north", "stray"); }, failsWith("no place number 12345"));
    EXPECT_THAT([&] { act(game, "north", "fail"); }, failsWith("out of ink"));
    EXPECT_EQ(score(game), 0);
    EXPECT_EQ(game.journal().head(), 1);
}

TEST_F(Contract, APositionThatThePluginFailsOnCanStillBeSeenAndUndone) {
    Session game = gameWith("counting");
    submit(game, "north", R"({"op":"edit","edit":"set","track":"score","value":13})");
    EXPECT_THAT(game.view({})["notice"], HasSubstr("The rules plugin failed"));
    submit(game, "north", R"({"op":"undo"})");
    EXPECT_EQ(game.view({})["notice"], "");
}

TEST_F(Contract, TheHostKeepsSecretsThatThePluginLogs) {
    Session game = gameWith("counting");
    act(game, "north", "peek");
    EXPECT_THAT(story(game, seatOf(game, "south")), testing::EndsWith("The top card is something hidden.\n"));
    EXPECT_THAT(story(game, seatOf(game, "north")), HasSubstr("Only you know"));
}

TEST_F(Contract, PeekingFixesTheCardSoThatNoSecondDrawIsMade) {
    Session game = gameWith("counting");
    game.givenAnswers().draws = {"king", "ace"};
    act(game, "north", "peek");
    act(game, "north", "peek");
    EXPECT_EQ(game.table().stack(game.module().places.require("deck")).top(), game.table().findPiece("king"));
    EXPECT_THAT(game.givenAnswers().draws, testing::ElementsAre("ace"));
}

TEST_F(Contract, APluginOfAnotherVersionLeavesAManualTable) {
    const Json view = gameWith("future").view({});
    EXPECT_EQ(view["mode"], "manual");
    EXPECT_THAT(view["notice"], HasSubstr("version 999"));
}

TEST_F(Contract, APluginIsNeverLoadedFromAModule) {
    std::filesystem::copy(builtLibrary().pluginFolders.back() / "counting.so", folder / "own.so");
    EXPECT_THAT(gameWith("own").view({})["notice"], HasSubstr("is not installed"));
    EXPECT_THAT([&] { gameWith("./own"); }, failsWith("cannot be a plugin's id"));
}

TEST_F(Contract, SelfPlayReportsAFailureWithItsSeed) {
    const auto module =
        loadModule(filesInMemory({{"module.xml", moduleXml(smallGameXml(), R"(plugin="counting")")}}));
    const SelfPlayReport report = selfPlay(*builtLibrary().rulesFor(module), {.games = 2, .seed = 40});
    EXPECT_EQ(report.finished, 0);
    EXPECT_THAT(report.failures, testing::ElementsAre(HasSubstr("seed 40"), HasSubstr("seed 41")));
}

} // namespace
} // namespace sandtable::test
