#include "game/verify.hpp"
#include "support/apart.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Consenting : public Apart {
protected:
    void TearDown() override { EXPECT_THAT(verify(game).differences, IsEmpty()); }

    void seatThree() {
        folder_.write("three/module.xml", moduleXml(R"(<seat id="west"/>)" + smallGameXml()));
        game = Session::create(builtLibrary(), {.module = (folder_ / "three").string()});
    }
    void everyoneSpeaks() {
        for (const char* seat : {"north", "south", "west"})
            must(seat, {{"op", "say"}, {"text", "Here."}});
    }

    const Json lookAtDeck{{"op", "edit"}, {"edit", "look"}, {"place", "deck"}, {"top", 1}};

private:
    TemporaryFolder folder_;
};

TEST_F(Consenting, AnOverrideIsShownToTheOtherSeatAndMadeOnlyWhenAccepted) {
    Json request = moving("montcalm", "quebec");
    request["note"] = "I misread the map";
    EXPECT_EQ(must("french", request)["proposed"], true);
    EXPECT_EQ(whereIs(game, "montcalm"), "montreal");
    const Json motion = view("british")["motion"];
    EXPECT_EQ(motion["awaits"], Json{"british"});
    EXPECT_THAT(dumpJson(motion["lines"]),
                AllOf(HasSubstr("Montcalm from Montréal to Québec"), HasSubstr("I misread the map")));

    EXPECT_THAT(textField(answer("french", true), "error"), HasSubstr("not waiting for French"));
    answer("british", true);
    EXPECT_EQ(whereIs(game, "montcalm"), "quebec");
    EXPECT_TRUE(view("british")["motion"].is_null());
    EXPECT_THAT(story(game),
                AllOf(HasSubstr("Proposed: French moved"), HasSubstr("British accepted the proposal.")));
    ASSERT_EQ(verify(game).overrides.size(), 1U);
    EXPECT_EQ(verify(game).overrides[0].author, "french");
}

TEST_F(Consenting, OneThatIsDeclinedChangesNothingAndStaysInTheRecord) {
    const Json before = view("french")["pieces"];
    must("french", moving("montcalm", "albany"));
    answer("british", false);
    EXPECT_EQ(view("french")["pieces"], before);
    EXPECT_THAT(story(game), AllOf(HasSubstr("to Albany"), HasSubstr("British declined the proposal.")));
    EXPECT_THAT(verify(game).overrides, IsEmpty());
}

TEST_F(Consenting, EverythingOutsideTheRulesIsAskedAbout) {
    play("french", "activate", "card-44");
    const std::vector<Json> requests{{{"op", "rewind"}, {"entry", 1}},
                                     {{"op", "branch"}, {"entry", 1}},
                                     {{"op", "mode"}, {"mode", "manual"}},
                                     {{"op", "abandon"}},
                                     {{"op", "skip"}},
                                     {{"op", "dice"}, {"real", true}},
                                     {{"op", "roll"}, {"values", {{"0", 6}}}},
                                     {{"op", "seat"}, {"player", "British"}},
                                     {{"op", "trust"}},
                                     {{"op", "referee"}, {"to", "french"}},
                                     {{"op", "edit"}, {"edit", "set"}, {"track", "vp"}, {"value", 9}},
                                     {{"op", "edit"}, {"edit", "look"}, {"place", "british-hand"}}};
    const Json before = view("french");
    for (const Json& request : requests) {
        EXPECT_EQ(must("french", request)["proposed"], true) << request;
        EXPECT_THAT(view("british")["motion"]["lines"], Not(IsEmpty())) << request;
        answer("french", false);
    }
    for (const char* key :
         {"pieces", "tracks", "mode", "real_dice", "players", "trusting", "referee", "actions"})
        EXPECT_EQ(view("french")[key], before[key]) << key;
}

TEST_F(Consenting, ADieThatIsTypedInIsShownFirst) {
    must("french", {{"op", "roll"}, {"values", {{"0", 6}}}});
    EXPECT_THAT(dumpJson(view("british")["motion"]), HasSubstr("French types in real dice: 6."));
}

TEST_F(Consenting, PlainPlayIsNot) {
    play("french", "activate", "card-44");
    for (const Json& request :
         std::vector<Json>{{{"op", "undo"}},
                           {{"op", "roll"}},
                           {{"op", "point"}, {"to", "albany"}},
                           {{"op", "edit"}, {"edit", "notes"}, {"private", true}, {"text", "Go south."}}})
        EXPECT_FALSE(must("french", request).contains("proposed")) << request;
}

TEST_F(Consenting, ARewindSaysWhatItTakesBack) {
    const int start = game.journal().head();
    play("french", "event", "card-24");
    must("british", {{"op", "rewind"}, {"entry", start}});
    EXPECT_THAT(dumpJson(view("french")["motion"]), HasSubstr("taking back 1 decision and 1 die"));
    answer("french", true);
    EXPECT_EQ(whereIs(game, "card-24"), "french-hand");
}

TEST_F(Consenting, AProposalShowsNoSecretAndNoDie) {
    must("french", moving(handleAt(view("french"), "british-hand"), "discard"));
    must("french", {{"op", "edit"}, {"edit", "look"}, {"place", "british-hand"}});
    must("french", {{"op", "call"}, {"verb", "event"}, {"target", "card-24"}});
    for (const char* player : {"french", "british", ""}) {
        const std::string told = dumpJson(must(player, {{"op", "log"}, {"since", 1}})) +
                                 dumpJson(must(player, {{"op", "history"}, {"since", 1}}));
        for (const std::string& card : piecesAt(view("british"), "british-hand"))
            EXPECT_THAT(told, Not(AnyOf(HasSubstr('"' + card + '"'),
                                        HasSubstr(game.table().nameOf(game.table().findPiece(card))))));
        EXPECT_THAT(told, Not(HasSubstr("\"roll\"")));
    }
}

TEST_F(Consenting, AListOfEditsCannotAskWhetherACardIsHeld) {
    const auto probe = [&](const char* card) {
        return refusal(
            "french", {{"op", "edit"},
                       {"edit", "several"},
                       {"edits",
                        {{{"edit", "deal"}, {"place", "british-hand"}, {"to", {"french-hand"}}, {"count", 9}},
                         moving(card, "discard"),
                         moving("nobody", "discard")}}});
    };
    EXPECT_EQ(replaced(probe("card-57"), "card-57", "card-56"), probe("card-56"));
}

TEST_F(Consenting, ADecisionThatWasNeverPutCanBeGoneBackTo) {
    // Nine spaces are all that a boat may go.
    game = scripted(std::string(dealt1757) +
                    "french activate card-44\nfrench lead montcalm\nfrench add fr-bearn\nfrench "
                    "done\nbritish decline\nfrench move sorel trois-rivieres becancour quebec becancour "
                    "trois-rivieres sorel st-jean ile-aux-noix");
    EXPECT_EQ(must("french",
                   {{"op", "act"}, {"verb", "move"}, {"target", "winooski"}, {"anyway", true}})["proposed"],
              true);
    EXPECT_EQ(whereIs(game, "montcalm"), "ile-aux-noix");
    answer("british", true);
    EXPECT_EQ(whereIs(game, "montcalm"), "winooski");
}

TEST_F(Consenting, AProposalLapsesWhenPlayGoesOnButNotForTalk) {
    must("british", moving("webb", "albany"));
    const Json entry = view("french")["motion"]["entry"];
    must("french", {{"op", "say"}, {"text", "Why?"}});
    must("french", {{"op", "edit"}, {"edit", "notes"}, {"private", true}, {"text", "Refuse."}});
    EXPECT_THAT(refusal("french", moving("montcalm", "quebec")), HasSubstr("Another proposal is waiting"));
    play("french", "activate", "card-44");
    EXPECT_THAT(story(game), HasSubstr("the proposal lapses"));
    EXPECT_THAT(refusal("french", {{"op", "consent"}, {"motion", entry}}),
                HasSubstr("No proposal is waiting"));
}

TEST_F(Consenting, AnAnswerToAProposalThatHasBeenReplacedIsRefused) {
    const Json first = must("french", moving("montcalm", "quebec"))["entry"];
    must("french", moving("montcalm", "albany"));
    EXPECT_THAT(refusal("british", {{"op", "consent"}, {"motion", first}}), HasSubstr("has been replaced"));
    EXPECT_EQ(whereIs(game, "montcalm"), "montreal");
}

TEST_F(Consenting, TrustTakesBothToGiveAndOneToWithdraw) {
    must("french", {{"op", "trust"}});
    answer("british", true);
    must("french", moving("montcalm", "quebec"));
    EXPECT_EQ(whereIs(game, "montcalm"), "quebec");
    must("british", {{"op", "trust"}, {"withdraw", true}});
    EXPECT_EQ(must("french", moving("montcalm", "sorel"))["proposed"], true);
}

TEST_F(Consenting, EverySeatThatPlaysMustAccept) {
    seatThree();
    everyoneSpeaks();
    must("north", lookAtDeck);
    answer("south", true);
    EXPECT_EQ(view("north")["motion"]["awaits"], Json{"west"});
    answer("west", true);
    EXPECT_EQ(game.journal().entries().back().kind, Entry::look);
}

TEST_F(Consenting, ASeatThatNobodyHasPlayedHoldsNothingUp) {
    seatThree();
    must("north", lookAtDeck);
    answer("south", true);
    EXPECT_EQ(game.journal().entries().back().kind, Entry::look);
}

TEST_F(Consenting, ARefereeOverridesUnaskedAndSettlesAProposalAloneButCannotKeepHimselfInOffice) {
    seatThree();
    everyoneSpeaks();
    must("north", {{"op", "referee"}, {"to", "west"}});
    answer("south", true);
    answer("west", true);
    EXPECT_EQ(view("south")["referee"], "west");
    EXPECT_FALSE(must("west", lookAtDeck).contains("proposed"));
    must("north", lookAtDeck);
    answer("west", true);
    EXPECT_EQ(game.journal().entries().back().kind, Entry::look);
    EXPECT_EQ(must("west", {{"op", "trust"}})["proposed"], true);
}

TEST_F(Consenting, ARequestThatIsRepeatedIsProposedOnce) {
    Json request = moving("montcalm", "quebec");
    request["once"] = "a";
    const Json first = must("french", request);
    answer("british", true);
    const int head = game.journal().head();
    EXPECT_EQ(must("french", request), first);
    EXPECT_EQ(game.journal().head(), head);
}

TEST_F(Consenting, EvenWithNoRulesAHandCannotBeTakenThroughTheDeck) {
    seatThree();
    must("south", {{"op", "edit"}, {"edit", "deal"}, {"place", "deck"}, {"to", {"south-hand"}}});
    EXPECT_EQ(must("north", moving(handleAt(view("north"), "south-hand"), "deck"))["proposed"], true);
    EXPECT_THAT(dumpJson(view("south")["motion"]), HasSubstr("North moved something hidden"));
}

TEST_F(Consenting, ABranchIsKeptOnlyWithIt) {
    must("french", {{"op", "branch"}});
    EXPECT_EQ(must("french", {{"op", "return"}, {"keep", true}})["proposed"], true);
}

TEST_F(Consenting, AnAnswerToPlayThatHasBeenTakenBackIsRefused) {
    const auto activate = [&](const char* leader, const char* unit) {
        play("french", "lead", leader);
        play("french", "add", unit);
        play("french", "done");
    };
    play("french", "activate", "card-44");
    activate("montcalm", "fr-bearn");
    const Json seen = view("british")["entry"];
    for (int steps = 0; steps < 3; ++steps)
        must("french", {{"op", "undo"}});
    activate("drucour", "fr-artois");
    EXPECT_THAT(refusal("british", {{"op", "act"}, {"verb", "decline"}, {"seen", seen}}),
                HasSubstr("taken back"));
    const Json now = view("british")["entry"];
    must("french", {{"op", "say"}, {"text", "Sorry."}});
    must("british", {{"op", "act"}, {"verb", "decline"}, {"seen", now}});
}

TEST_F(Consenting, PrivateNotesAndStrayFieldsDisturbNobody) {
    play("french", "activate", "card-44");
    must("british", {{"op", "edit"}, {"edit", "notes"}, {"private", true}, {"text", "Hold Albany."}});
    must("british", {{"op", "say"}, {"text", "Psst"}, {"to", {"british"}}, {"verb", 5}});
    must("french", {{"op", "undo"}});
    must("french", {{"op", "history"}});
    EXPECT_EQ(view("british")["private_notes"]["british"], "Hold Albany.");
    EXPECT_FALSE(view("french").contains("private_notes"));
}

TEST_F(Consenting, AClientCannotClaimIt) {
    Json request = moving("montcalm", "quebec");
    request.update({{"consented", 1}, {"standing", true}, {"awaits", Json::array()}});
    EXPECT_EQ(must("french", request)["proposed"], true);
    EXPECT_EQ(view("french")["motion"]["awaits"], Json{"british"});
}

} // namespace
} // namespace sandtable::test
