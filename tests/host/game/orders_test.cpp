// What the host does for any game whose seats write orders at the same time.

#include "game/verify.hpp"
#include "support/apart.hpp"

namespace sandtable::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// Three powers are played.
class Simultaneous : public Apart {
protected:
    Simultaneous() {
        game = scripted(R"(module diplomacy
            options without-austria without-italy without-russia without-turkey
            scenario standard)");
        for (const char* seat : {"england", "france", "germany"})
            must(seat, {{"op", "arrive"}});
    }
    static Json ordering(const char* text) {
        return {{"op", "act"}, {"verb", "order"}, {"arguments", {text}}};
    }
    void bounceInBurgundy() {
        must("france", ordering("A par - bur; F bre - pic"));
        must("germany", ordering("A mun - bur; A ber - mun"));
        for (const char* seat : {"england", "france", "germany"})
            play(seat, "ready");
    }
    void appointReferee() {
        must("referee", {{"op", "referee"}, {"to", "referee"}});
        for (const char* seat : {"england", "france", "germany"})
            answer(seat, true);
    }
    bool hasUnitIn(const char* place) {
        return std::ranges::any_of(piecesAt(view(""), place), [](const std::string& id) {
            return !id.starts_with("claim") && !id.starts_with("standoff");
        });
    }
};

TEST_F(Simultaneous, OrdersCanBeChangedUntilTheLastSeatIsReady) {
    must("france", ordering("A par - bur"));
    play("france", "ready");
    play("england", "ready");
    EXPECT_THAT(view("france")["acting"], ElementsAre("germany"));
    EXPECT_THAT(eachField(view("france")["actions"], "gesture"), ElementsAre("write", "unready"));
    must("france", ordering("A par - pic"));
    play("england", "unready");
    play("germany", "ready");
    EXPECT_FALSE(hasUnitIn("pic"));
    play("england", "ready");
    EXPECT_TRUE(hasUnitIn("pic"));
    EXPECT_THAT(refusal("england", {{"op", "undo"}}), HasSubstr("secret shown"));
    EXPECT_EQ(must("", {{"op", "view"}, {"at", game.journal().head()}})["orders"]["resolved"], "Spring 1901");
}

TEST_F(Simultaneous, AnIllegalOrderIsRefusedUnderItsRule) {
    EXPECT_EQ(ask("france", ordering("F bre - par"))["rule"], "2.2");
    EXPECT_THAT(refusal("france", {{"op", "act"}, {"verb", "order"}}), HasSubstr("one argument"));
}

TEST_F(Simultaneous, AnOrderThatArrivesAfterTheResolutionIsNotTakenForTheNextTurn) {
    const int seen = game.journal().head();
    must("england", ordering("F lon - nth"));
    Json late = ordering("A mar - spa");
    late["seen"] = seen;
    must("france", late);
    bounceInBurgundy();
    EXPECT_THAT(refusal("france", late), HasSubstr("too late"));
}

TEST_F(Simultaneous, ADrawNeedsOnlyThoseInPlayAndOutlastsTheWritingOfOrders) {
    must("england", {{"op", "agree"}});
    must("germany", ordering("A mun - ruh"));
    play("germany", "ready");
    must("france", {{"op", "agree"}});
    EXPECT_TRUE(view("")["result"].is_null());
    must("germany", {{"op", "agree"}});
    EXPECT_EQ(view("")["result"]["text"], "The players agreed on a draw.");
}

TEST_F(Simultaneous, AProposedDrawLapsesWhenTheOrdersResolve) {
    must("england", {{"op", "agree"}});
    bounceInBurgundy();
    EXPECT_TRUE(view("")["proposal"].is_null());
}

TEST_F(Simultaneous, ASeatThatResignsIsNoLongerWaitedFor) {
    must("england", ordering("F lon - nth"));
    play("france", "ready");
    play("germany", "ready");
    must("england", {{"op", "resign"}});
    EXPECT_EQ(view("")["tracks"]["phase"], "autumn");
    EXPECT_FALSE(hasUnitIn("nth"));
    EXPECT_THAT(view("")["in_play"], ElementsAre("france", "germany"));
    must("france", {{"op", "resign"}});
    EXPECT_EQ(view("")["result"]["winner"], "germany");
}

TEST_F(Simultaneous, AnOverrideWaitsForThoseInPlayWhileTheyGoOnWriting) {
    EXPECT_EQ(must("france", {{"op", "call"}, {"verb", "resolve"}})["proposed"], true);
    EXPECT_THAT(view("")["motion"]["awaits"], ElementsAre("england", "germany"));
    must("england", ordering("F lon - nth"));
    answer("england", true);
    answer("germany", true);
    EXPECT_TRUE(hasUnitIn("nth"));
}

TEST_F(Simultaneous, ARefereeWhoPlaysNoPowerChangesAResultAndTheRestFollows) {
    appointReferee();
    bounceInBurgundy();
    ASSERT_FALSE(hasUnitIn("bur"));
    const Json question =
        withField(must("referee", {{"op", "questions"}})["questions"], "label", "A Munich - Burgundy");
    must("referee", {{"op", "amend"}, {"values", {{dumpJson(question["number"]), "yes"}}}});
    EXPECT_TRUE(hasUnitIn("bur"));
    EXPECT_TRUE(hasUnitIn("par"));
    EXPECT_FALSE(hasUnitIn("ber")); // it has followed into Munich
    EXPECT_THAT(storyFor("france"), AllOf(HasSubstr("Referee changed"), HasSubstr("Succeeds, by override.")));
    const Verification report = verify(game);
    EXPECT_THAT(report.differences, testing::IsEmpty());
    EXPECT_EQ(report.overrides.size(), 1);
}

TEST_F(Simultaneous, ARefereeLeavesAnAbsentPlayersPowerUnplayedAndBringsItBack) {
    appointReferee();
    const Json calls = must("referee", {{"op", "why-not"}, {"about_seat", "england"}})["calls"];
    ASSERT_THAT(eachField(calls, "verb"), ElementsAre("leave-unplayed"));
    must("referee", {{"op", "call"}, {"verb", "leave-unplayed"}, {"target", "england"}});
    EXPECT_THAT(view("")["acting"], ElementsAre("france", "germany"));
    must("referee", {{"op", "call"}, {"verb", "play-again"}, {"target", "england"}});
    EXPECT_THAT(view("")["acting"], Contains("england"));
}

TEST_F(Simultaneous, APrivateMessageReachesOnlyThoseItIsFor) {
    must("france", {{"op", "say"}, {"text", "Belgium is yours."}, {"to", {"england"}}});
    EXPECT_EQ(must("england", {{"op", "log"}})["lines"].back()["said_by"], "france");
    for (const char* other : {"germany", "referee", ""})
        for (const char* op : {"log", "history", "view"})
            EXPECT_THAT(dumpJson(must(other, {{"op", op}})), Not(HasSubstr("Belgium is")));
}

TEST(Sandbox, OnePlayerHoldsEverySeatAndAnEditIsNoOverride) {
    const TemporaryFolder folder;
    {
        Session game = Session::create(
            builtLibrary(), {.module = "diplomacy", .scenario = "sandbox", .file = folder / "a.sandtable"});
        submit(game, "france", R"({"op":"edit","edit":"add","type":"army","owner":"italy","to":"par"})");
    }
    const Session game = Session::open(builtLibrary(), folder / "a.sandtable");
    const Json view = game.view({});
    EXPECT_EQ(view["mode"], "assisted");
    EXPECT_EQ(view["players"]["italy"], view["players"]["france"]);
    EXPECT_THAT(view["acting"], ElementsAre("italy"));
    EXPECT_THAT(verify(game).overrides, testing::IsEmpty());
}

} // namespace
} // namespace sandtable::test
