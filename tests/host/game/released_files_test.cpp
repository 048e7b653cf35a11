#include "game/turn_files.hpp"
#include "game/verify.hpp"
#include "support/support.hpp"

#include <nlohmann/json.hpp>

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

} // namespace
} // namespace sandtable::test
