#include "game/verify.hpp"
#include "support/apart.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Instructed : public Apart {
protected:
    void TearDown() override { EXPECT_THAT(verify(game).differences, testing::IsEmpty()); }

    void instruct(const std::string& player, const char* instructions) {
        must(player, {{"op", "instruct"}, {"instructions", parseJson(instructions)}});
    }
    std::string acting() { return view("")["acting"][0]; }
    void britishTurn() {
        game = scripted(std::string(dealt1757) +
                        "french event card-37\nbritish discard card-57\nfrench end-phase");
    }
    /// A leader alone cannot be held by Foul Weather, so he takes a unit.
    void activate(const std::string& leader, const std::string& unit) {
        play("british", "activate", "card-31");
        play("british", "lead", leader);
        play("british", "add", unit);
        play("british", "done");
    }
    /// To where the British may intercept.
    void montcalmMarches() {
        play("french", "activate", "card-44");
        play("french", "lead", "montcalm");
        play("french", "add", "fr-bearn");
        play("french", "done");
        for (const char* space : {"sorel", "st-jean", "ile-aux-noix", "winooski", "crown-point",
                                  "ticonderoga", "hudson-carry-north"})
            play("french", "move", space);
    }
    bool offers(const std::string& player, const std::string& verb) {
        return !findAction(view(player)["actions"], verb).is_null();
    }
};

constexpr auto foulWeatherOnlyAtHalifax =
    R"([{"do":"never","verb":"respond","target":"card-14","away_from":"halifax"}])";

TEST_F(Instructed, FoulWeatherIsNotAskedAboutAwayFromHalifax) {
    britishTurn();
    instruct("french", foulWeatherOnlyAtHalifax);
    activate("loudoun", "br-22nd");
    EXPECT_EQ(acting(), "british");
}

TEST_F(Instructed, ButIsAgainstAForceThere) {
    britishTurn();
    instruct("french", foulWeatherOnlyAtHalifax);
    activate("monckton", "br-40th");
    EXPECT_TRUE(offers("french", "respond"));
}

TEST_F(Instructed, ACardCanBePlayedForAPlayerWhoIsAway) {
    britishTurn();
    instruct("french",
             R"([{"do":"take","verb":"respond","target":"card-14","at":"halifax","with":"monckton"}])");
    activate("monckton", "br-40th");
    EXPECT_EQ(whereIs(game, "card-14"), "discard");
    EXPECT_THAT(storyFor("french"), HasSubstr("by your standing instruction"));
    EXPECT_THAT(storyFor("british"), Not(HasSubstr("by your")));
}

TEST_F(Instructed, PassingSkipsOnlyWindowsWithNothingToPlay) {
    instruct("british", R"([{"do":"pass"}])");
    montcalmMarches();
    EXPECT_TRUE(offers("british", "intercept"));
}

TEST_F(Instructed, NeverInterceptHere) {
    instruct("british", R"([{"do":"pass"},{"do":"never","verb":"intercept","at":"hudson-carry-north"}])");
    montcalmMarches();
    EXPECT_TRUE(offers("british", "shelter"));
}

TEST_F(Instructed, OneForAnotherPlaceOrSeasonDoesNothing) {
    instruct("british", R"([{"do":"pass"},{"do":"never","verb":"intercept","at":"albany"},
                            {"do":"never","verb":"intercept","while":{"year":1757,"season":"late"}}])");
    montcalmMarches();
    EXPECT_TRUE(offers("british", "intercept"));
    const Json listed = must("british", {{"op", "instructions"}})["instructions"];
    EXPECT_EQ(listed[1]["text"], "Never: Intercept with anything, at Albany.");
    EXPECT_EQ(listed[2]["in_force"], false);
}

TEST_F(Instructed, APlayerCanBeAskedAsABluff) {
    instruct("british", R"([{"do":"ask","at":"montreal"},{"do":"pass"}])");
    for (const auto& [verb, target] :
         {std::pair{"activate", "card-44"}, {"lead", "montcalm"}, {"add", "fr-bearn"}, {"done", ""}})
        play("french", verb, target);
    EXPECT_EQ(eachField(view("british")["actions"], "verb"), std::vector<std::string>{"decline"});
}

TEST_F(Instructed, NothingIsTakenForAPlayerInTheMiddleOfHisOwnPlay) {
    instruct("french", R"([{"do":"take","verb":"done"}])");
    play("french", "activate", "card-44");
    play("french", "lead", "montcalm");
    EXPECT_TRUE(offers("french", "add"));
}

TEST_F(Instructed, TheyAreSecret) {
    instruct("french", foulWeatherOnlyAtHalifax);
    for (const char* player : {"british", ""})
        for (const char* op : {"view", "log", "history"})
            EXPECT_THAT(dumpJson(must(player, {{"op", op}})),
                        Not(AnyOf(HasSubstr("card-14"), HasSubstr("Foul"), HasSubstr("away_from"))));
    EXPECT_THAT(refusal("british", {{"op", "instructions"}, {"seat", "french"}}), HasSubstr("not yours"));
}

TEST_F(Instructed, AMistakeIsNamedAndLeavesTheOldOnes) {
    instruct("french", R"([{"do":"pass"}])");
    for (const auto& [instruction, words] :
         {std::pair{R"({"do":"never","away_form":"halifax"})", "away_from"},
          {R"({"do":"never","at":"halifx"})", "halifax"},
          {R"({"do":"never","verb":"fly"})", "fly"},
          {R"({"do":"take"})", "verb"},
          {R"({"do":"maybe"})", "take, never, ask or pass"},
          {R"({"do":"pass","while":{"season":"spring"}})", "spring"},
          {"7", "do"}})
        EXPECT_THAT(
            refusal("french", {{"op", "instruct"}, {"instructions", Json::array({parseJson(instruction)})}}),
            HasSubstr(words));
    EXPECT_EQ(must("french", {{"op", "instructions"}})["instructions"].size(), 1U);
}

} // namespace
} // namespace sandtable::test
