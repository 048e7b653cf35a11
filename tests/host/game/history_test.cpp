#include "game/history.hpp"
#include "support/skirmish.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using History = Skirmish;

TEST_F(History, AnEarlierPositionCanBeSeenWithoutChangingTheGame) {
    const Json start = view();
    act(game, "red", "choose", "red-horse");
    act(game, "red", "move", "0205");
    const Json then = game.viewAt(seatOf(game, "red"), 1);
    EXPECT_EQ(then["pieces"], start["pieces"]);
    EXPECT_EQ(then["actions"], Json::array());
    EXPECT_EQ(game.viewAt({}, 3)["prompt"], "Lancers moves to 0205.");
    EXPECT_EQ(game.journal().head(), 3);
}

TEST_F(History, ARewindGoesPastADieAndStaysInTheLogForGood) {
    closeIn();
    const Json before = view();
    const int rolled = attackWith(1);
    send("red", R"({"op":"rewind","entry":3,"note":"misclick"})");
    reopen();
    EXPECT_EQ(view()["actions"], before["actions"]);
    EXPECT_THAT([&] { send("red", R"({"op":"undo"})"); }, failsWith("A rewind can go further back"));

    game.submit(SeatId{1}, {{"op", "rewind"}, {"entry", rolled}});
    EXPECT_THAT(story(game),
                AllOf(HasSubstr("Lancers attacks Levy: die 1"),
                      HasSubstr("Override: Red rewound the game to entry 3, taking back 1 decision and 1 "
                                "die.\nNote by Red: misclick"),
                      HasSubstr("Override: Blue took the game to entry 4, on another line of play.")));
    EXPECT_EQ(game.journal().head(), 6);
}

TEST_F(History, BranchesNestAndEachComesBackToWhereItLeft) {
    act(game, "red", "choose", "red-horse");
    send("red", R"({"op":"branch","name":"north"})");
    act(game, "red", "move", "0205");
    send("red", R"({"op":"branch","entry":1})");
    act(game, "red", "end-turn");
    reopen();
    EXPECT_EQ(view()["branches"].size(), 2U);
    send("red", R"({"op":"return"})");
    EXPECT_EQ(whereIs(game, "red-horse"), "0205");
    send("red", R"({"op":"return"})");
    EXPECT_EQ(whereIs(game, "red-horse"), "0105");
    EXPECT_EQ(view()["procedures"], Json::array({"advance"}));
    EXPECT_EQ(view()["branches"], Json::array());
}

TEST_F(History, ABranchCanBeKept) {
    send("red", R"({"op":"branch"})");
    act(game, "red", "end-turn");
    send("blue", R"({"op":"return","keep":true})");
    EXPECT_EQ(view()["acting"], Json::array({"blue"}));
    EXPECT_EQ(view()["branches"], Json::array());
}

TEST_F(History, ACommentNeitherEndsFreeUndoNorIsUndone) {
    act(game, "red", "choose", "red-horse");
    send("blue", R"({"op":"comment","entry":2,"text":"Bold","bookmark":true})");
    send("red", R"({"op":"undo"})");
    EXPECT_THAT(story(game), HasSubstr("Blue bookmarked entry 2: Bold"));

    const Json rows = timeline(game, {}, 1);
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0]["text"], "Red: Act with Lancers");
    EXPECT_EQ(rows[1]["about"], 2);
    EXPECT_EQ(rows[1]["bookmark"], true);
    EXPECT_EQ(rows[2]["parent"], 1);
}

TEST(HistoryByHand, AnUndoBackIntoPlayByHandHasTheRulesAskAgain) {
    Session game = Session::create(builtLibrary(), {.module = "wilderness-war"});
    for (const char* request :
         {R"({"op":"mode","mode":"manual"})", R"({"op":"edit","edit":"flip","piece":"fr-bearn"})",
          R"({"op":"edit","edit":"flip","piece":"br-44th"})", R"({"op":"mode","mode":"enforced"})",
          R"({"op":"undo"})"})
        submit(game, "french", request);
    EXPECT_EQ(game.view({})["procedures"], Json::array({"stocktaking"}));
    submit(game, "french", R"({"op":"undo"})");
    EXPECT_EQ(game.view({})["procedures"], Json::array());
}

TEST(HistoryByHand, AnActionThatFailsDoesNotGoBackToItsDecisionEither) {
    Session game =
        Session::create(builtLibrary(), {.module = "wilderness-war", .given = {.draws = {"card-23"}}});
    act(game, "french", "activate", "card-23");
    act(game, "french", "single", "fr-languedoc");
    const int head = game.journal().head();
    EXPECT_THAT(
        [&] {
            submit(game, "french",
                   R"({"op":"act","verb":"single","target":"fr-bearn","anyway":true,"arguments":[1]})");
        },
        failsWith("takes no arguments"));
    EXPECT_EQ(game.journal().head(), head);
    EXPECT_EQ(submit(game, "french", R"({"op":"act","verb":"single","target":"fr-bearn","anyway":true})"),
              head + 2);
}

TEST(HistoryOfSecrets, ADeclinedWindowDoesNotEndFreeUndoAndThePastHidesHands) {
    Session game = Session::create(builtLibrary(),
                                   {.module = "wilderness-war", .given = {.draws = {"card-23", "card-14"}}});
    act(game, "french", "activate", "card-23");
    act(game, "french", "single", "fr-languedoc");
    act(game, "british", "decline");
    submit(game, "french", R"({"op":"undo"})");
    submit(game, "french", R"({"op":"undo"})");
    EXPECT_EQ(whereIs(game, "card-23"), "french-hand");

    const Viewer french = seatOf(game, "french");
    EXPECT_THAT(dumpJson(game.viewAt(french, 1)), AllOf(HasSubstr("card-23"), Not(HasSubstr("card-14"))));
    EXPECT_THAT(dumpJson(timeline(game, french, 0)), Not(HasSubstr("Foul Weather")));
}

} // namespace
} // namespace sandtable::test
