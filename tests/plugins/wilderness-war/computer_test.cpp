#include "game/opponent.hpp"
#include "game/selfplay.hpp"
#include "game/verify.hpp"
#include "set_positions.hpp"
#include "support/playthrough.hpp"

#include <regex>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr double effort = COMPUTER_EFFORT;

bool isBetweenCards(const Session& game) {
    return game.rules()->status(game.table(), game.position().rulesState()).at_rest != 0;
}

/// "VERB TARGET; " for each of the computer's actions, and then the log.
std::string playOneCard(Session& game, const std::string& seat) {
    const int start = submit(game, seat, R"({"op":"computer"})");
    Opponent opponent;
    std::string deeds;
    for (bool played = false; !game.table().result() && !(played && isBetweenCards(game));) {
        if (opponent.play(game, {{"wait", true}, {"effort", effort}})["acted"] == true) {
            const Json intent = parseJson(game.journal().entries().back().intent);
            deeds += fmt::format("{} {}; ", textField(intent, "verb"), textField(intent, "target", ""));
            played |= !isBetweenCards(game) || intent["verb"] == "pass" || intent["verb"] == "event";
            continue;
        }
        const Json actions = actionsIn(game);
        Json meekest = actions.front();
        for (const char* verb : {"done", "end-phase", "stop", "decline"})
            meekest = findAction(actions, verb).is_null() ? meekest : findAction(actions, verb);
        take(game, meekest);
        played = true;
    }
    for (const auto& [entry, line] : game.log({}, start))
        deeds += line.text + ' ';
    return deeds;
}

Session setUp(const std::string& position) {
    return scripted("module wilderness-war\nseed 1\nscenario annus-mirabilis\nclear\n" + position);
}

TEST(WildernessComputer, FindsTheIdeaInAtLeastEighteenOfTwentySetPositions) {
    static_assert(setPositions.size() == 20);
    std::vector<std::string> missed;
    for (const auto& [name, seat, script, wanted, unwanted] : setPositions) {
        Session game = setUp(script);
        const std::string deeds = playOneCard(game, seat);
        if (!std::regex_search(deeds, std::regex(wanted)) ||
            (unwanted != nullptr && std::regex_search(deeds, std::regex(unwanted))))
            missed.push_back(fmt::format("{}: {}", name, deeds));
    }
    fmt::print("Missed {}.\n{}\n", missed.size(), joinWords(missed, "\n"));
    EXPECT_LE(missed.size(), 2);
}

Advice adviceFor(const Rules& rules, const Table& table, const RulesState& state, SeatId seat,
                 const Thinking& thinking) {
    return think({rules, table, state, seat, rules.actions(table, state, seat)}, thinking, 7);
}

/// The other seat's whole hand is changed for cards from the draw pile.
Table withAnotherHand(Table table, SeatId seat, Random& random) {
    const Module& module = table.module();
    const PlaceId hand =
        module.places.require(module.seats[seat].id == "french" ? "british-hand" : "french-hand");
    const PlaceId pile = module.places.require("draw");
    const int size = table.stack(hand).size();
    for (int card = 0; card < size; ++card)
        table.apply(change::Move{table.stack(hand).top(), pile});
    table.apply(change::Shuffle{pile});
    for (int card = 0; card < size; ++card) {
        const std::vector<PieceId> run = table.runOf(table.stack(pile).top());
        table.apply(change::Move{run[random.below(run.size())], hand});
    }
    return table;
}

TEST(WildernessComputer, ChoosesTheSameWhateverTheHiddenCardsAndOnAnyNumberOfThreads) {
    const auto rules = rulesOf("wilderness-war");
    Random random(1, 0);
    int compared = 0;
    int changed = 0;
    const Player comparing = [&](const Decision& decision, Random& own) {
        if (decision.actions.size() > 1 && random.below(30) == 0) {
            const Table other = withAnotherHand(decision.table, decision.seat, random);
            RulesState state = decision.state;
            rules->resume(other, state);
            const Advice one = adviceFor(*rules, decision.table, decision.state, decision.seat,
                                         {.effort = 0.02F, .threads = 1, .explains = true});
            const Advice two = adviceFor(*rules, other, state, decision.seat,
                                         {.effort = 0.02F, .threads = 3, .explains = true});
            EXPECT_EQ(one.steps, two.steps);
            EXPECT_EQ(textOf(one.reason, {}), textOf(two.reason, {}));
            ++compared;
            changed += other.allPieces() != decision.table.allPieces() ? 1 : 0;
        }
        return playPurposefully(decision, own);
    };
    const SelfPlayReport report =
        selfPlay(*rules, {.games = COMPUTER_GAMES,
                          .checked = false,
                          .players = {{SeatId{0}, comparing}, {SeatId{1}, comparing}}});
    EXPECT_THAT(report.failures, IsEmpty());
    EXPECT_GT(changed, compared / 2);
    EXPECT_GT(compared, 3 * COMPUTER_GAMES);
}

TEST(WildernessComputer, FinishesEveryScenarioOnEitherSideWithEveryInvariantHolding) {
    const auto rules = rulesOf("wilderness-war");
    const Player computer = ComputerPlayer({.effort = 0.001F, .threads = 1});
    for (const ScenarioId scenario : rules->module()->scenarios.keys()) {
        const SelfPlayReport report =
            selfPlay(*rules, {.scenario = scenario,
                              .mixedOptions = true,
                              .seed = sdk::slotOf(scenario),
                              .players = {{SeatId{0}, computer}, {SeatId{1}, computer}}});
        EXPECT_THAT(report.failures, IsEmpty());
        EXPECT_EQ(report.finished, 1);
    }
}

TEST(WildernessComputer, CarriesOnWhenAnyPieceIsMovedAnywhere) {
    const auto rules = rulesOf("wilderness-war");
    const Player computer = ComputerPlayer({.effort = 0.001F, .threads = 1});
    const auto meddle = [](Table& table, Random& random) {
        const std::vector<PieceId> pieces = table.allPieces();
        const PlaceId place{table.piece(pieces[random.below(pieces.size())]).place};
        const PlaceId anywhere{
            static_cast<st_index>(random.below(static_cast<std::size_t>(table.module().places.size())))};
        table.apply(
            change::Move{pieces[random.below(pieces.size())], random.below(2) == 0 ? place : anywhere});
    };
    const SelfPlayReport report = selfPlay(*rules, {.games = COMPUTER_GAMES,
                                                    .checked = false,
                                                    .players = {{SeatId{0}, computer}, {SeatId{1}, computer}},
                                                    .meddler = meddle});
    EXPECT_THAT(report.failures, IsEmpty());
    EXPECT_GT(report.edits, 0);
}

TEST(WildernessComputer, ThinksAgainWhenItsMarchIsOverruled) {
    Session game = setUp(setPositions[1].script);
    submit(game, "french", R"({"op":"computer"})");
    Opponent opponent;
    while (findAction(actionsIn(game), "move").is_null())
        if (opponent.play(game, {{"wait", true}, {"effort", effort}})["acted"] == false)
            act(game, "british", "decline");
    // What was a relief is now an attack on a far stronger army.
    for (const char* piece : {"wolfe", "amherst", "br-48th", "br-35th", "br-27th", "br-22nd", "br-40th",
                              "br-45th", "br-47th", "br-rogers"})
        game.submit(game.module().seats.require("british"),
                    {{"op", "edit"}, {"edit", "move"}, {"piece", piece}, {"to", "ticonderoga"}});
    EXPECT_THAT(playOneCard(game, "french"), testing::Not(HasSubstr("move ticonderoga")));
    EXPECT_TRUE(isBetweenCards(game));
    EXPECT_THAT(verify(game).differences, IsEmpty());
}

TEST(WildernessComputer, BidsForItsOwnSideThoughItCannotSeeTheFirstBid) {
    Session game = Session::create(builtLibrary(), {.module = "wilderness-war",
                                                    .options = {"bidding"},
                                                    .seed = 1,
                                                    .computers = {{"british", Level::Easy}}});
    act(game, "french", "bid", "french");
    Opponent().play(game, {{"wait", true}});
    EXPECT_THAT(story(game), HasSubstr("The player in the British seat bids 0 VP to play the British."));
}

TEST(WildernessComputer, SuggestsAWholeCardPlayAndSaysWhy) {
    Session game = setUp(setPositions[1].script);
    const int before = game.journal().head();
    const Json advice =
        Opponent().suggest(game, game.module().seats.require("french"), {{"wait", true}, {"effort", effort}});
    EXPECT_EQ(game.journal().head(), before);
    EXPECT_THAT(textField(advice["reason"], "text"),
                testing::StartsWith("Montcalm attacks the besiegers of Ticonderoga: it "));
    for (const Json& step : advice["steps"]) {
        take(game, step);
        while (game.view(sharedScreen)["acting"][0] == "british" &&
               !findAction(actionsIn(game), "decline").is_null())
            act(game, "british", "decline");
    }
    EXPECT_EQ(whereIs(game, "montcalm"), "ticonderoga");
}

} // namespace
} // namespace sandtable::test
