#include "game/history.hpp"
#include "support/skirmish.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// The questions of an attack: the die, "by agreement", strength, enemy strength, cover, and the result.
using Dice = Skirmish;

TEST_F(Dice, ARealDieIsWaitedForAcrossAReopeningAndMarked) {
    send("red", R"({"op":"dice","real":true})");
    closeIn();
    attack();
    reopen();
    const Json question = view()["question"];
    EXPECT_EQ(question["seat"], "red");
    EXPECT_TRUE(question["questions"][0]["answer"].is_null());
    EXPECT_EQ(question["questions"][3]["answer"], -2);
    EXPECT_EQ(view()["actions"], Json::array());
    EXPECT_THAT([&] { act(game, "red", "stop"); }, failsWith("waiting for a die"));

    send("red", R"({"op":"answer","values":{"0":4}})");
    EXPECT_THAT(story(game), AllOf(HasSubstr("Red typed in a real die as the Red die for attack: 4."),
                                   HasSubstr("die 4, +1 strength, -2 enemy strength, total 3"),
                                   Not(HasSubstr("Override: Red typed"))));
    EXPECT_TRUE(view()["question"].is_null());
    EXPECT_THAT([&] { send("red", R"({"op":"undo"})"); }, failsWith("a die has been rolled"));
}

TEST_F(Dice, TypingInAnotherSeatsDieIsAnOverride) {
    send("red", R"({"op":"dice","real":true})");
    closeIn();
    attack();
    send("blue", R"({"op":"answer","values":{"0":1}})");
    EXPECT_THAT(story(game), HasSubstr("Override: Blue typed in a real die as the Red die for attack: 1."));
}

TEST_F(Dice, AnOverrideThatWaitsForADieIsLoggedAtOnceAndOnlyOnce) {
    send("red", R"({"op":"dice","real":true})");
    act(game, "red", "choose", "red-horse");
    // As deep as a request may be, so that it could not be read if it were stored any deeper.
    send("red",
         fmt::format(R"({{"op":"act","verb":"attack","target":"blue-horse","anyway":true,"id":{}1{}}})",
                     std::string(31, '['), std::string(31, ']')));
    const std::string waiting = story(game);
    EXPECT_THAT(waiting, HasSubstr("Override: Red did it anyway: Attack Scouts."));
    send("red", R"({"op":"answer"})");
    reopen();
    EXPECT_THAT(story(game).substr(waiting.size()),
                AllOf(HasSubstr("attacks Scouts"), Not(HasSubstr("anyway"))));
}

TEST_F(Dice, AnActionThatWaitsForItsFirstDieCanBeUndone) {
    send("red", R"({"op":"dice","real":true})");
    closeIn();
    const Json before = view()["actions"];
    attack();
    send("red", R"({"op":"undo"})");
    EXPECT_EQ(view()["actions"], before);
}

TEST_F(Dice, OnlyTheDiceOfASeatThatAskedForItWait) {
    send("blue", R"({"op":"dice","real":true})");
    closeIn();
    attack();
    EXPECT_THAT(story(game), HasSubstr("Lancers attacks Levy: die"));
}

TEST_F(Dice, InAssistedModeAModifierCanBeChangedBeforeTheRoll) {
    closeIn();
    send("red", R"({"op":"mode","mode":"assisted"})");
    attack();
    game.givenAnswers().dice = {2};
    send("blue", R"({"op":"answer","values":{"4":-1},"note":"a hedge"})");
    EXPECT_THAT(story(game),
                AllOf(HasSubstr("die 2, +1 strength, -2 enemy strength, -1 cover, total 0"),
                      HasSubstr("Override: Blue changed the Red modifier \"cover\" from 0 to -1."),
                      HasSubstr("Note by Blue: a hedge"), Not(HasSubstr("typed in"))));
}

TEST_F(Dice, ChangesToARollAddUpAndKeepItsDie) {
    closeIn();
    attackWith(1);
    send("blue", R"({"op":"amend","values":{"1":1}})");
    send("blue", R"({"op":"amend","values":{"5":2}})");
    EXPECT_THAT(story(game), HasSubstr("die 1, +1 by agreement, +1 strength, -2 enemy strength, total 1. The "
                                       "defender gives way.\nLevy is worn."));
    EXPECT_THAT(story(game), Not(HasSubstr("holds")));
    EXPECT_EQ(view()["acting"], Json::array({"blue"}));
}

TEST_F(Dice, ASecondChangeDoesNotHideWhatTheFirstTookBack) {
    closeIn();
    attackWith(1);
    send("red", R"({"op":"edit","edit":"flip","piece":"blue-horse"})");
    send("red", R"({"op":"amend","values":{"0":2}})");
    send("red", R"({"op":"amend","values":{"0":1}})");
    EXPECT_THAT(
        story(game),
        HasSubstr("Override: Red went back to change a roll, taking back 1 decision (1 against the rules)."));
}

TEST_F(Dice, StatisticsCountEachDieOnceAsItFell) {
    closeIn();
    attackWith(1);
    send("red", R"({"op":"amend","values":{"0":2}})");
    send("red", R"({"op":"roll","count":2,"values":{"0":6,"1":5}})");
    const int kept = send("blue", R"({"op":"roll","sides":10,"values":{"0":10}})");
    send("blue", R"({"op":"roll"})");
    game.submit(SeatId{0}, {{"op", "rewind"}, {"entry", kept}});

    const std::vector<DiceTally> tallies = diceStatistics(game, {});
    ASSERT_EQ(tallies.size(), 2U);
    EXPECT_THAT(tallies[0].counts, testing::ElementsAre(1, 0, 0, 0, 1, 1));
    EXPECT_EQ(tallies[0].typed, 2);
    EXPECT_EQ(tallies[0].mean(), 4);
    EXPECT_EQ(tallies[1].expectedMean(), 5.5);
}

TEST(ChangedDice, ADieThatAChangeMakesNeedlessIsNotRolledAgainWhenItIsChangedBack) {
    Session game = Session::create(builtLibrary(), {.module = "wilderness-war"});
    submit(game, "", R"({"op":"edit","edit":"move","pieces":["fr-bearn","br-44th","webb"],"to":"onondaga"})");
    submit(game, "",
           R"({"op":"edit","edit":"move","pieces":["card-9","card-10","card-11","card-12"],"to":"discard"})");
    game.givenAnswers() = {.dice = {6, 2, 4}, .onlyGivenDice = true};
    submit(game, "french", R"({"op":"call","verb":"battle","target":"onondaga"})");
    submit(game, "french", R"({"op":"amend","values":{"1":5}})");
    EXPECT_THAT(story(game), Not(HasSubstr("Leader check")));
    submit(game, "french", R"({"op":"amend","values":{"1":6}})");
    EXPECT_THAT(story(game), AllOf(HasSubstr("Leader check for Webb: die 4."),
                                   HasSubstr("Override: French put the French die for fire back to 6.")));
}

TEST(WaitingDice, ADieAlreadyRolledSurvivesReopeningAndIsToldIfTheActionIsCalledOff) {
    const TemporaryFolder folder;
    Session game = Session::create(
        builtLibrary(),
        {.module = "wilderness-war", .options = {"skip-windows"}, .file = folder / "a.sandtable"});
    submit(game, "british", R"({"op":"dice","real":true})");
    submit(game, "", R"({"op":"edit","edit":"move","pieces":["fr-bearn","br-44th"],"to":"onondaga"})");
    submit(game, "",
           R"({"op":"edit","edit":"move","pieces":["card-9","card-10","card-11","card-12"],"to":"discard"})");
    game.givenAnswers().dice = {6};
    submit(game, "french", R"({"op":"call","verb":"battle","target":"onondaga"})");

    game = Session::open(builtLibrary(), folder / "a.sandtable");
    EXPECT_THAT(dumpJson(game.view({})["question"]["lines"]),
                HasSubstr("French fire at strength 3 on column 3: die 6"));
    EXPECT_THAT([&] { submit(game, "french", R"({"op":"undo"})"); }, failsWith("a die has been rolled"));
    submit(game, "british", R"({"op":"edit","edit":"flip","piece":"br-44th"})");
    EXPECT_THAT(story(game), HasSubstr("Override: British called off an action whose dice had shown: 6."));
    EXPECT_TRUE(game.view({})["question"].is_null());
}

} // namespace
} // namespace sandtable::test
