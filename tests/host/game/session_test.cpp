#include "support/support.hpp"

#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SessionTest : public testing::Test {
protected:
    void undo(const std::string& seat) { submit(game, seat, R"({"op":"undo"})"); }

    Session game = Session::create(builtLibrary(), {.module = "mill-ford", .seed = 1});
};

TEST_F(SessionTest, UndoStepsBackAndIsItselfAnEntry) {
    act(game, "red", "choose", "red-horse");
    const Json chosen = game.view(seatOf(game, "red"));
    act(game, "red", "move", "0205");
    act(game, "red", "move", "0305");
    undo("red");
    EXPECT_EQ(whereIs(game, "red-horse"), "0205");
    undo("red");
    for (const char* key : {"pieces", "actions", "prompt"})
        EXPECT_EQ(game.view(seatOf(game, "red"))[key], chosen[key]);
    EXPECT_EQ(game.journal().head(), 6);
    EXPECT_THAT(story(game), Not(HasSubstr("0205")));
    undo("red");
    EXPECT_THAT([&] { undo("red"); }, failsWith("nothing to undo"));
}

TEST_F(SessionTest, UndoStopsAtADie) {
    submit(game, "red", R"({"op":"edit","edit":"move","piece":"red-horse","to":"0605"})");
    act(game, "red", "choose", "red-horse");
    act(game, "red", "attack", "blue-foot-2");
    EXPECT_THAT([&] { undo("red"); }, failsWith("a die has been rolled"));
}

TEST_F(SessionTest, UndoStopsAtAnotherSeatsDecision) {
    act(game, "red", "end-turn");
    act(game, "blue", "choose", "blue-horse");
    EXPECT_THAT([&] { undo("red"); }, failsWith("another seat has decided"));
    EXPECT_EQ(game.view({})["undo"], Json::array({"blue"}));
}

TEST_F(SessionTest, AnEditIsAnOverrideAndTheRulesCarryOnFromIt) {
    act(game, "red", "choose", "red-horse");
    submit(game, "blue", R"({"op":"edit","edit":"move","piece":"red-horse","to":"0801"})");
    EXPECT_THAT(story(game), HasSubstr("Override: Blue moved Lancers from 0105 to 0801."));
    act(game, "red", "move", "0701");
    EXPECT_EQ(whereIs(game, "red-horse"), "0701");
}

TEST_F(SessionTest, ARefusalNamesTheRuleAndChangesNothing) {
    act(game, "red", "choose", "red-horse");
    const Json before = game.view(seatOf(game, "red"));
    EXPECT_THAT([&] { act(game, "red", "move", "0104"); },
                testing::Throws<Refused>(AllOf(testing::Property(&Refused::rule, "2"),
                                               testing::Property(&Refused::what, HasSubstr("one unit")))));
    EXPECT_THAT([&] { act(game, "blue", "end-turn"); }, failsWith("waiting for Red"));
    EXPECT_EQ(game.view(seatOf(game, "red")), before);
}

TEST_F(SessionTest, AnEditOfSeveralPiecesIsAllOrNothing) {
    EXPECT_THAT(
        [&] {
            submit(game, "red", R"({"op":"edit","edit":"move","pieces":["red-horse","nobody"],"to":"0801"})");
        },
        failsWith("nobody"));
    EXPECT_EQ(whereIs(game, "red-horse"), "0105");
}

TEST_F(SessionTest, ARepeatedRequestIsAppliedOnce) {
    const std::string flip = R"({"op":"edit","edit":"flip","piece":"red-horse","id":"a1","decision":0})";
    const int entry = submit(game, "red", flip);
    EXPECT_EQ(submit(game, "red", flip), entry);
    EXPECT_EQ(game.journal().head(), entry);
}

TEST_F(SessionTest, AnIdUsedAgainLaterIsANewRequest) {
    const std::string flip = R"({"op":"edit","edit":"flip","piece":"red-horse","id":1})";
    submit(game, "red", flip);
    const int between = act(game, "red", "choose", "red-horse");
    EXPECT_EQ(submit(game, "red", flip), between + 1);
}

TEST_F(SessionTest, OnlyASeatsOwnActsMakeItsRequestsStale) {
    submit(game, "blue", R"({"op":"edit","edit":"flip","piece":"blue-horse"})");
    submit(game, "red", R"({"op":"act","verb":"choose","target":"red-horse","decision":0})");
    EXPECT_THAT([&] { submit(game, "red", R"({"op":"act","verb":"stop","decision":0})"); },
                failsWith("out of date"));
}

TEST_F(SessionTest, TakingASeatOutlastsUndo) {
    act(game, "red", "choose", "red-horse");
    submit(game, "blue", R"({"op":"seat","player":"Red"})");
    undo("red");
    EXPECT_EQ(game.view({})["players"]["blue"], "Red");
    EXPECT_THAT(story(game), HasSubstr("Red now plays Blue."));
}

TEST(Chance, TheGeneratorIsTheSameOnEveryPlatform) {
    // From a separate implementation of SplitMix64, seeded as docs/architecture.md describes.
    Random random(7, 2);
    std::vector<std::size_t> faces(8);
    std::ranges::generate(faces, [&] { return random.below(6); });
    EXPECT_THAT(faces, testing::ElementsAre(3, 3, 0, 3, 3, 0, 5, 4));
}

TEST(Chance, WithoutASeedGamesDiffer) {
    const auto deal = [] {
        return Session::create(builtLibrary(), {.module = "wilderness-war"}).view({0, true})["pieces"];
    };
    EXPECT_NE(deal(), deal());
}

} // namespace
} // namespace sandtable::test
