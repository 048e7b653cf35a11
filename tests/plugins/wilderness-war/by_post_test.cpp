#include "game/script.hpp"
#include "game/verify.hpp"
#include "support/apart.hpp"
#include "support/post.hpp"

namespace sandtable::test {
namespace {

/// What each side might well say at the start of 1757, knowing its own hand and plans but no die.
constexpr auto frenchOrders = R"([
    {"do":"take", "verb":"respond", "target":"card-14", "at":"halifax"},
    {"do":"take", "verb":"end-phase"},
    {"do":"take", "verb":"lose", "target":"fr-languedoc", "while":{"season":"early"}},
    {"do":"take", "verb":"lose", "target":"fr-algonquin-1", "while":{"season":"early"}},
    {"do":"never", "verb":"respond", "target":"card-14"},
    {"do":"ask", "verb":"respond"},
    {"do":"never"}])";
constexpr auto britishOrders = R"([
    {"do":"take", "verb":"discard", "target":"card-57"},
    {"do":"take", "verb":"intercept", "target":"br-44th", "at":"albany", "while":{"season":"early"}},
    {"do":"take", "verb":"deploy", "at":"easton"},
    {"do":"take", "verb":"respond", "target":"card-7"},
    {"do":"take", "verb":"end-phase"},
    {"do":"ask", "verb":"intercept", "at":"hudson-carry-north"},
    {"do":"ask", "verb":"intercept", "at":"schenectady"},
    {"do":"never"}])";

/// The actions of a game, each with its seat.
std::vector<Json> actionsOf(const Session& game) {
    std::vector<Json> actions;
    for (const Entry& entry : game.journal().entries())
        if (const Json intent = parseJson(entry.intent); entry.kind == Entry::act)
            actions.push_back({{"op", "act"},
                               {"seat", entry.author},
                               {"verb", intent["verb"]},
                               {"target", textField(intent, "target", "")}});
    return actions;
}

GivenAnswers chanceAfterTheDeal(const Session& game) {
    GivenAnswers given{.onlyGivenDice = true};
    for (const Entry& entry : std::span(game.journal().entries()).subspan(1))
        for (const Answer& answer : parseAnswers(entry.answers, game.module()))
            if (answer.rolled())
                given.dice.push_back(answer.proposed);
            else if (answer.drawn())
                given.draws.push_back(answer.piece);
    return given;
}

TEST(PlaybookYear, IsPlayedByTurnFilesInAtMost60HandOvers) {
    const Session playbook =
        runScript(builtLibrary(), builtLibrary().locate("wilderness-war") / "lessons/1757.script").session;
    const std::vector<Json> actions = actionsOf(playbook);

    const TemporaryFolder folder;
    Correspondent french(folder, "french");
    Correspondent british(folder, "british");
    scripted(dealt1757).saveTo(british.file());
    british.must({{"op", "open"}, {"file", british.file().string()}});
    british.must({{"op", "instruct"}, {"instructions", parseJson(britishOrders)}});
    french.receive(british.send());
    french.must({{"op", "instruct"}, {"instructions", parseJson(frenchOrders)}});
    french.game().givenAnswers() = chanceAfterTheDeal(playbook);

    int handOvers = 1;
    Correspondent* holder = &french;
    for (std::vector<Json> done; done.size() < actions.size(); done = actionsOf(holder->game())) {
        ASSERT_TRUE(done.empty() || done.back() == actions[done.size() - 1])
            << "An instruction did " << done.back();
        const Json& next = actions[done.size()];
        if (Correspondent* wanted = next["seat"] == "french" ? &french : &british; wanted != holder) {
            ASSERT_THAT(wanted->receive(holder->send())["doubts"], testing::IsEmpty());
            wanted->game().givenAnswers() = std::exchange(holder, wanted)->game().givenAnswers();
            ++handOvers;
        }
        holder->must(next);
    }

    fmt::print("The year took {} hand-overs, for {} actions.\n", handOvers, actions.size());
    EXPECT_LE(handOvers, 60);
    EXPECT_EQ(actionsOf(holder->game()), actions);
    EXPECT_EQ(holder->game().view({})["tracks"], playbook.view({})["tracks"]);
    EXPECT_THAT(verify(holder->game()).differences, testing::IsEmpty());
}

} // namespace
} // namespace sandtable::test
