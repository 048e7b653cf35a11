#include "game/selfplay.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

std::shared_ptr<const Rules> rulesOf(const std::string& module) {
    return builtLibrary().rulesFor(loadModule(openModuleFiles(builtLibrary().locate(module))));
}

/// Uniform play pulls down its own forts and wanders off alone. This player keeps armies together and fights.
Player boldPlayer(const std::shared_ptr<const Rules>& rules) {
    const std::map<std::string, std::size_t> weights{
        {"demolish", 0}, {"drop", 0},      {"build-forts", 1}, {"build-stockades", 1}, {"stop", 1},
        {"done", 1},     {"single", 2},    {"sail", 2},        {"march", 2},           {"lead", 40},
        {"respond", 40}, {"add-all", 900}, {"siege", 90},      {"assault", 90}};
    return [=](std::span<const Action> actions, Random& random) {
        constexpr std::size_t usual = 10;
        std::vector<Action> tickets;
        for (const Action action : actions) {
            const auto weight = weights.find(rules->verb(action).id);
            tickets.insert(tickets.end(), weight != weights.end() ? weight->second : usual, action);
        }
        return playAtRandom(tickets, random);
    };
}

struct Game {
    const char* module;
    const char* scenario;
    int games;
};

class WholeGames : public testing::TestWithParam<Game> {
protected:
    std::shared_ptr<const Rules> rules = rulesOf(GetParam().module);
    ScenarioId scenario = rules->module()->scenarios.require(GetParam().scenario);
};

TEST_P(WholeGames, RandomGamesEndWithEveryInvariantHolding) {
    const SelfPlayReport report = selfPlay(*rules, {.scenario = scenario, .games = GetParam().games});
    EXPECT_THAT(report.failures, testing::IsEmpty());
    EXPECT_EQ(report.finished, GetParam().games);
    EXPECT_GT(report.reloads, 0);
    EXPECT_GT(report.discards, 0);
}

/// Any edit, near where the game is being played as often as not.
void meddle(Table& table, Random& random) {
    const Module& module = table.module();
    const std::vector<PieceId> all = table.allPieces();
    const auto any = [&](int count) {
        return static_cast<st_index>(random.below(static_cast<std::size_t>(count)));
    };
    // The newest piece of a stack is the one that has just moved there.
    const PieceId other = all[random.below(all.size())];
    const PlaceId crowded{table.piece(other).place};
    const PieceId piece = random.below(2) == 0 ? table.stack(crowded).top() : all[random.below(all.size())];
    const PlaceId place = random.below(2) == 0 ? PlaceId{any(module.places.size())}
                                               : PlaceId{table.piece(all[random.below(all.size())]).place};
    const TrackId track{any(module.tracks.size())};
    switch (random.below(10)) {
    case 0: return table.apply(change::Turn{piece, any(static_cast<int>(table.typeOf(piece).faces.size()))});
    case 1:
        return table.apply(
            change::Create{TypeId{any(module.types.size())}, table.nextSerial(), SeatId{any(3) - 1}, place});
    case 2:
        if (!module.pieces.has(piece))
            table.apply(change::Destroy{piece});
        return;
    case 3:
        if (const auto values = static_cast<int>(module.tracks[track].values.size()); values > 0)
            table.apply(change::SetTrack{track, any(values)});
        return;
    case 4:
        for (const PropertyId key : module.properties.keys())
            if (module.properties[key].changeable)
                table.apply(change::SetProperty{sdk::refOf(piece), key, any(2)});
        return;
    default: return table.apply(change::Move{piece, place});
    }
}

TEST_P(WholeGames, GamesEndHoweverTheTableIsEditedOnTheWay) {
    const Player bold = boldPlayer(rules);
    const SelfPlayReport report = selfPlay(*rules, {.scenario = scenario,
                                                    .games = std::max(3, GetParam().games / 5),
                                                    .players = {{SeatId{0}, bold}, {SeatId{1}, bold}},
                                                    .meddler = meddle});
    EXPECT_THAT(report.failures, testing::IsEmpty());
    EXPECT_GT(report.edits, 0);
}

INSTANTIATE_TEST_SUITE_P(Plugins, WholeGames,
                         testing::Values(Game{"mill-ford", "crossing", SELFPLAY_GAMES},
                                         Game{"wilderness-war", "annus-mirabilis", SELFPLAY_GAMES},
                                         Game{"wilderness-war", "full-campaign", SELFPLAY_GAMES / 10}),
                         [](const auto& tested) {
                             std::string name = tested.param.scenario;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(WildernessWar, BoldGamesReachSiegesAndEndWithEveryInvariantHolding) {
    const auto rules = rulesOf("wilderness-war");
    const Player bold = boldPlayer(rules);
    const SelfPlayReport report = selfPlay(*rules, {.games = std::max(30, SELFPLAY_GAMES / 3),
                                                    .players = {{SeatId{0}, bold}, {SeatId{1}, bold}}});
    EXPECT_THAT(report.failures, testing::IsEmpty());
    for (const char* verb :
         {"intercept", "avoid", "shelter", "lose", "retreat", "siege", "assault", "go-home"})
        EXPECT_GT(report.verbs.at(verb), 0) << verb;
    // A beach is chosen only once Louisbourg has fallen, which the short run does not get to.
    EXPECT_TRUE(report.games < 100 || report.verbs.at("land") > 0);
}

} // namespace
} // namespace sandtable::test
