#include "game/protocol.hpp"
#include "game/selfplay.hpp"
#include "game/verify.hpp"
#include "support/playthrough.hpp"

#include <set>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class ComputerByProtocol : public testing::Test {
protected:
    Json ask(const Json& request) { return parseJson(protocol.handle(dumpJson(request))); }
    Json must(const Json& request) {
        Json reply = ask(request);
        EXPECT_EQ(reply["ok"], true) << reply << " for " << request;
        return reply;
    }
    std::string refusal(const Json& request) { return textField(ask(request), "error", "(It was done.)"); }
    void begin(const char* module, const Json& computers) {
        must({{"op", "new"}, {"module", module}, {"seed", 3}, {"computers", computers}});
    }
    /// For as long as it is the computer's turn.
    void letItPlay() {
        for (bool acted = true; acted;)
            acted = must({{"op", "think"}, {"wait", true}, {"effort", 0.02}}).value("acted", false);
    }
    Json view() { return must({{"op", "view"}}); }

    const TemporaryFolder folder;
    Protocol protocol{builtLibrary()};
};

TEST_F(ComputerByProtocol, TakesASeatInMidGameKeepsItOverReopeningAndHandsItBack) {
    const std::string file = folder / "a.sandtable";
    must({{"op", "new"}, {"module", "mill-ford"}, {"file", file}});
    EXPECT_EQ(must({{"op", "think"}})["acted"], false);
    must({{"op", "act"}, {"seat", "red"}, {"verb", "end-turn"}});
    must({{"op", "computer"}, {"seat", "blue"}, {"level", "easy"}});
    must({{"op", "new"}, {"module", "mill-ford"}});
    EXPECT_EQ(must({{"op", "open"}, {"file", file}})["computers"], (Json{{"blue", "easy"}}));
    letItPlay();
    EXPECT_EQ(view()["tracks"]["round"], 2);
    EXPECT_EQ(view()["acting"][0], "red");

    must({{"op", "computer"}, {"seat", "blue"}, {"withdraw", true}});
    must({{"op", "act"}, {"seat", "red"}, {"verb", "end-turn"}});
    EXPECT_EQ(must({{"op", "think"}})["acted"], false);
    EXPECT_THAT(story(protocol.game()),
                testing::AllOf(HasSubstr("The computer plays Blue, at the easy level."),
                               HasSubstr("The computer hands back Blue.")));
    EXPECT_THAT(verify(protocol.game()).differences, IsEmpty());
}

TEST_F(ComputerByProtocol, AnswersWhileItThinksAndCanBeHurriedOrStopped) {
    begin("wilderness-war", {{"french", "hard"}});
    const Json endless{{"op", "think"}, {"effort", 100}};
    EXPECT_TRUE(must(endless).contains("thinking"));
    EXPECT_EQ(view()["acting"][0], "french");
    const int before = must({{"op", "stop-thinking"}})["entry"];
    EXPECT_TRUE(must(endless).contains("thinking"));
    const Json reply = must({{"op", "think"}, {"hurry", true}, {"wait", true}});
    EXPECT_EQ(reply["acted"], true);
    EXPECT_EQ(reply["entry"], before + 1);
}

TEST_F(ComputerByProtocol, DropsASearchWhenThePositionChangesUnderIt) {
    begin("wilderness-war", {{"french", "hard"}});
    must({{"op", "think"}, {"effort", 100}});
    std::vector<std::string> cards;
    for (const Json hand = must({{"op", "view"}, {"seat", "french"}}); const Json& piece : hand["pieces"])
        if (piece.value("at", "") == "french-hand")
            cards.push_back(piece["id"]);
    const std::string kept = cards.back();
    cards.pop_back();
    must({{"op", "edit"}, {"seat", "french"}, {"edit", "move"}, {"pieces", cards}, {"to", "discard"}});
    must({{"op", "edit"}, {"seat", "french"}, {"edit", "set"}, {"track", "french-held"}, {"value", "yes"}});
    letItPlay();
    EXPECT_NE(whereIs(protocol.game(), kept), "french-hand");
}

TEST_F(ComputerByProtocol, ASeededGameIsPlayedTheSameWayTwice) {
    std::set<std::string> stories;
    for (int run = 0; run < 2; ++run) {
        begin("mill-ford", {{"red", "normal"}, {"blue", "easy"}});
        letItPlay();
        EXPECT_TRUE(view()["result"].is_object());
        stories.insert(story(protocol.game()));
    }
    EXPECT_EQ(stories.size(), 1);
}

TEST_F(ComputerByProtocol, ASharedScreenIsNotOfferedItsActions) {
    begin("mill-ford", {{"red", "easy"}});
    EXPECT_THAT(must({{"op", "view"}, {"seat", "blue"}, {"shared_screen", true}})["actions"], IsEmpty());
}

TEST_F(ComputerByProtocol, RollsItsOwnDiceWhenTheyWait) {
    begin("mill-ford", {{"red", "normal"}, {"blue", "normal"}});
    for (const char* seat : {"red", "blue"})
        must({{"op", "dice"}, {"seat", seat}, {"real", true}});
    // Red surrounds the Mill, and cannot win without attacking it.
    for (const auto& [piece, hex] :
         {std::pair{"red-foot-1", "0702"}, {"red-foot-2", "0704"}, {"red-foot-3", "0803"}})
        must({{"op", "edit"}, {"seat", "red"}, {"edit", "move"}, {"piece", piece}, {"to", hex}});
    letItPlay();
    EXPECT_TRUE(view()["result"].is_object());
    EXPECT_GT(std::ranges::count(protocol.game().journal().entries(), Entry::ask, &Entry::kind), 0);
}

TEST_F(ComputerByProtocol, NamesTheCauseOfEachRefusal) {
    const auto starting = [&](const char* module, const Json& computers) {
        return refusal({{"op", "new"}, {"module", module}, {"computers", computers}});
    };
    EXPECT_THAT(starting("mill-ford", {{"red", "genius"}}), HasSubstr("easy, normal, hard"));
    EXPECT_THAT(starting("mill-ford", {{"green", "easy"}}), HasSubstr("green"));
    EXPECT_THAT(starting("mill-ford", "red"), HasSubstr("must be an object"));
    EXPECT_THAT(starting("diplomacy", {{"france", "easy"}}), HasSubstr("cannot write orders"));
    begin("mill-ford", {{"red", "easy"}});
    EXPECT_THAT(refusal({{"op", "computer"}, {"seat", "blue"}, {"withdraw", true}}),
                HasSubstr("not playing Blue"));
    EXPECT_THAT(refusal({{"op", "suggest"}, {"seat", "blue"}}), HasSubstr("no decision"));
    EXPECT_THAT(refusal({{"op", "think"}, {"effort", "lots"}}), HasSubstr("\"effort\" must be"));
}

TEST(ComputerOverTheNetwork, IsNotToBeHad) {
    Session game = scripted("module mill-ford\nscenario crossing");
    for (const char* op : {"computer", "think", "suggest"})
        EXPECT_THROW(Visit().answer(game, {Access::Way::Network, ST_EVERYONE}, {{"op", op}, {"seat", "red"}}),
                     Error)
            << op;
}

TEST(Trials, EachSixShowEveryFaceOnceAtEveryThrow) {
    for (const int first : {0, 6, 600})
        for (int thrown = 1; thrown <= 20; ++thrown) {
            std::set<int> faces;
            for (int number = first; number < first + 6; ++number)
                faces.insert(Trial{9, number}.face(6, thrown));
            EXPECT_EQ(faces, (std::set{0, 1, 2, 3, 4, 5}));
        }
}

TEST(SearchOfActions, BeatsRandomPlayOnEitherSideOfTheTemplateGame) {
    const auto rules = rulesOf("mill-ford");
    for (const SeatId seat : rules->module()->seats.keys()) {
        const SelfPlayReport report =
            selfPlay(*rules, {.games = COMPUTER_GAMES,
                              .checked = false,
                              .players = {{seat, ComputerPlayer({.effort = 0.05F})}}});
        EXPECT_THAT(report.failures, IsEmpty());
        EXPECT_EQ(report.wins.at(rules->module()->seats[seat].id), COMPUTER_GAMES);
    }
}

TEST(SearchOfActions, PlaysEveryGameWhosePluginDoesNothingForIt) {
    for (const char* module : {"montcalm-and-wolfe", "dont-tread-on-me", "new-france-1760"}) {
        const auto rules = rulesOf(module);
        ASSERT_THAT(rules->factors(), IsEmpty());
        int decisions = 0;
        const Player sometimes = [&](const Decision& decision, Random& random) {
            const bool thinks = decision.actions.size() > 1 && decisions++ % 50 == 0;
            return thinks ? think(decision, {.level = Level::Easy}, 1).steps.front()
                          : playAtRandom(decision, random);
        };
        const SelfPlayReport report = selfPlay(*rules, {.players = {{SeatId{0}, sometimes}}});
        EXPECT_THAT(report.failures, IsEmpty()) << module;
        EXPECT_GT(decisions, 0) << module;
    }
}

} // namespace
} // namespace sandtable::test
