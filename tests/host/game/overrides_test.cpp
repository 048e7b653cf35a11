#include "game/why_not.hpp"
#include "support/skirmish.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Overrides = Skirmish;

TEST_F(Overrides, ARefusedActionCanBeDoneAnywayWithANote) {
    act(game, "red", "choose", "red-horse");
    EXPECT_THAT([&] { act(game, "red", "move", "0501"); },
                testing::Throws<Refused>(testing::Property(&Refused::way, Refused::Way::Waive)));
    send("red", R"({"op":"act","verb":"move","target":"0401","anyway":true,"note":"by {} the bridge"})");
    EXPECT_EQ(whereIs(game, "red-horse"), "0401");
    EXPECT_THAT(story(game), AllOf(HasSubstr("Override: Red did it anyway: Move to 0401."),
                                   HasSubstr("Note by Red: by {} the bridge")));
    EXPECT_THAT(textField(view(), "prompt"), HasSubstr("Points left: 4"));
}

TEST_F(Overrides, ALegalActionIsNoOverrideEvenIfInsistedOn) {
    send("red", R"({"op":"act","verb":"choose","target":"red-horse","anyway":true})");
    EXPECT_THAT(story(game), Not(HasSubstr("Override")));
}

TEST_F(Overrides, WhatTheRulesCouldNotCarryOnFromIsLeftToAnEdit) {
    EXPECT_THAT([&] { send("red", R"({"op":"act","verb":"retreat","target":"0401","anyway":true})"); },
                failsWith("change the table by hand"));
    EXPECT_EQ(game.journal().head(), 1);
}

TEST_F(Overrides, WhyNotListsWhatCouldBeDoneAnyway) {
    act(game, "red", "choose", "red-horse");
    const Json refusals = whyNot(game, seatOf(game, "red"), {{"place", "0104"}})["refusals"];
    ASSERT_EQ(refusals.size(), 1U);
    EXPECT_EQ(refusals[0]["verb"], "move");
    EXPECT_EQ(refusals[0]["rule"], "2");
    EXPECT_EQ(whyNot(game, seatOf(game, "red"), {{"place", "0205"}})["refusals"], Json::array());
    EXPECT_EQ(whyNot(game, seatOf(game, "blue"), {{"place", "0104"}})["refusals"], Json::array());
}

TEST_F(Overrides, WithTheRulesOffAnEditIsPlainPlayAndNothingIsOffered) {
    for (const char* mode : {"manual", "assisted"}) {
        game.submit(SeatId{0}, {{"op", "mode"}, {"mode", mode}});
        send("red", R"({"op":"edit","edit":"move","piece":"red-horse","to":"0501"})");
        reopen();
        EXPECT_EQ(view()["mode"], mode);
        EXPECT_EQ(view()["actions"], Json::array());
        EXPECT_EQ(view()["findings"].size(), mode == std::string("manual") ? 0U : 1U);
        EXPECT_THROW(act(game, "red", "end-turn"), Error);
    }
    EXPECT_THAT(story(game), AllOf(HasSubstr("Override: Red switched to Manual mode.\nRed moved Lancers"),
                                   Not(HasSubstr("Override: Red moved"))));
    send("blue", R"({"op":"mode","mode":"enforced"})");
    act(game, "red", "end-turn");
}

TEST_F(Overrides, AnAcceptedFindingStopsNaggingUntilItIsWithdrawn) {
    send("red", R"({"op":"edit","edit":"move","piece":"red-horse","to":"0501"})");
    const Json key = view()["findings"].at(0)["key"];
    game.submit(SeatId{1}, {{"op", "accept"}, {"finding", key}});
    send("red", R"({"op":"edit","edit":"move","piece":"red-foot-1","to":"0503"})");
    reopen();
    EXPECT_EQ(view()["accepted"].at(0)["key"], key);
    ASSERT_EQ(view()["findings"].size(), 1U);
    EXPECT_EQ(view()["findings"][0]["places"], Json::array({"0503"}));
    game.submit(SeatId{1}, {{"op", "accept"}, {"finding", key}, {"withdraw", true}});
    EXPECT_EQ(view()["findings"].size(), 2U);
}

TEST_F(Overrides, AProcedureCanBeSkippedOrAbandoned) {
    for (const char* request : {R"({"op":"skip"})", R"({"op":"abandon"})"}) {
        EXPECT_THAT([&] { send("blue", request); }, failsWith("no procedure in progress"));
        send("red", R"({"op":"act","verb":"choose","target":"red-horse","anyway":true})");
        EXPECT_EQ(view()["procedures"], Json::array({"advance"}));
        send("blue", request);
        EXPECT_EQ(view()["procedures"], Json::array());
    }
    EXPECT_THAT(story(game), AllOf(HasSubstr("Override: Blue skipped the rest of: Advance."),
                                   HasSubstr("Override: Blue abandoned: Advance.")));
}

TEST_F(Overrides, ASeatResignsAndTheResultCanBeTakenAway) {
    act(game, "red", "choose", "red-horse");
    send("blue", R"({"op":"resign"})");
    reopen();
    EXPECT_EQ(view()["result"]["winner"], "red");
    EXPECT_THAT([&] { send("red", R"({"op":"resign"})"); }, failsWith("The game is over"));
    EXPECT_THAT([&] { send("blue", R"({"op":"undo"})"); }, failsWith("rewind"));
    send("red", R"({"op":"edit","edit":"reopen"})");
    act(game, "red", "move", "0205");
    send("red", R"({"op":"resign"})");
    EXPECT_EQ(view()["result"]["winner"], "blue");
}

TEST_F(Overrides, AResultNeedsEverySeatBeforePlayGoesOn) {
    send("red", R"({"op":"agree"})");
    send("red", R"({"op":"agree"})");
    send("blue", R"({"op":"agree","winner":"blue"})");
    EXPECT_EQ(view()["proposal"], Json({{"winner", "blue"}, {"agreed", {"blue"}}}));
    act(game, "red", "choose", "red-horse");
    send("red", R"({"op":"agree","winner":"blue"})");
    send("blue", R"({"op":"agree","decline":true})");
    EXPECT_TRUE(view()["proposal"].is_null() && view()["result"].is_null());

    send("red", R"({"op":"agree"})");
    reopen();
    send("blue", R"({"op":"agree"})");
    EXPECT_EQ(view()["result"], Json({{"winner", nullptr}, {"text", "The players agreed on a draw."}}));
}

TEST_F(Overrides, ABadRequestNamesItsFaultAndChangesNothing) {
    closeIn();
    attackWith(1);
    const Json before = view();
    const std::map<std::string, std::string> faults{
        {R"({"op":"mode","mode":"strict"})", "no mode \"strict\""},
        {R"({"op":"mode","mode":"enforced"})", "already"},
        {R"({"op":"rewind","entry":99})", "no entry 99"},
        {R"({"op":"rewind","entry":0})", "no entry 0"},
        {R"({"op":"branch","entry":-4})", "no entry -4"},
        {R"({"op":"return"})", "No branch"},
        {R"({"op":"comment"})", "needs \"text\""},
        {R"({"op":"comment","text":"a\u001b[2Jb"})", "plain text"},
        {R"({"op":"answer"})", "No action is waiting"},
        {R"({"op":"amend","values":{"0":7}})", "runs from 1 to 6"},
        {R"({"op":"amend","values":{"40":1}})", "no question \"40\""},
        {R"({"op":"amend","values":[1]})", "must be an object"},
        {R"({"op":"amend","values":{"0":1}})", "changes nothing"},
        {R"({"op":"amend","entry":2,"values":{"0":3}})", "Entry 2 is not a roll"},
        {R"({"op":"dice","real":"yes"})", "true or false"},
        {R"({"op":"roll","sides":1})", "2 to 1000 sides"},
        {R"({"op":"accept","finding":"x"})", "no finding"},
        {R"({"op":"agree","winner":"green"})", "no seat \"green\""},
        {R"({"op":"call","verb":"battle"})", "no procedures to call"},
        {R"({"op":"update"})", "the same"},
        {R"({"op":"agree","winer":"red"})", "Did you mean \"winner\"?"},
        {R"({"op":"edit","edit":"reopen"})", "no result"},
        {R"({"op":"edit","edit":"look","place":"0101","top":0})", "1 or more"},
        {R"({"op":"edit","edit":"flip","piece":"red-horse","note":7})", "must be text"}};
    for (const auto& fault : faults) {
        EXPECT_THAT([&] { send("red", fault.first); }, failsWith(fault.second)) << fault.first;
        EXPECT_EQ(view(), before) << fault.first;
    }
}

class SmallGame : public testing::Test {
protected:
    TemporaryFolder folder;
    Session game = Session::create(
        builtLibrary(),
        {.module =
             folder.write("box/module.xml", moduleXml(smallGameXml() + R"(<seat id="east"/>)")).string()});
};

TEST_F(SmallGame, TheTopOfADeckStaysAsItWasSeen) {
    game.givenAnswers().draws = {"queen", "ace"};
    submit(game, "north", R"({"op":"edit","edit":"look","place":"deck","top":1})");
    submit(game, "north", R"({"op":"edit","edit":"look","place":"deck","top":2})");
    EXPECT_THAT(story(game, seatOf(game, "north")), HasSubstr("You saw, from the top: Queen, Ace."));
    EXPECT_THAT(story(game, seatOf(game, "south")),
                AllOf(HasSubstr("Override: North looked at the top 2 of Deck."), Not(HasSubstr("Queen"))));
    EXPECT_EQ(game.table().idOf(game.table().stack(game.module().places.require("deck")).top()), "queen");
}

TEST_F(SmallGame, ALookCanBeNeitherUndoneNorRewoundOutOfTheLog) {
    submit(game, "north", R"({"op":"edit","edit":"look","place":"south-hand"})");
    EXPECT_THAT([&] { submit(game, "north", R"({"op":"undo"})"); }, failsWith("a secret shown"));
    submit(game, "north", R"({"op":"rewind","entry":1})");
    EXPECT_THAT(story(game), HasSubstr("Override: North looked at everything in South hand."));
}

TEST_F(SmallGame, DrawingIsPlainPlayButTakingFromAnotherHandIsAnOverride) {
    const auto takeFrom = [&](const std::string& seat, const char* place) {
        const Json view = game.view(seatOf(game, seat));
        for (const Json& piece : view["pieces"])
            if (piece["at"] == place)
                return submit(game, seat,
                              dumpJson({{"op", "edit"},
                                        {"edit", "move"},
                                        {"piece", piece["handle"]},
                                        {"to", seat + "-hand"}}));
        return 0;
    };
    takeFrom("south", "deck");
    takeFrom("north", "south-hand");
    EXPECT_THAT(story(game),
                HasSubstr("\nSouth moved something hidden from Deck to South hand.\nOverride: North moved"));
}

TEST_F(SmallGame, OfThreeSeatsTheLastNotToResignWins) {
    submit(game, "north", R"({"op":"resign"})");
    EXPECT_FALSE(game.table().result());
    submit(game, "east", R"({"op":"resign"})");
    EXPECT_EQ(game.view({})["result"]["winner"], "south");
}

} // namespace
} // namespace sandtable::test
