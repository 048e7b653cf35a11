#include "game/selfplay.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

std::map<SeatId, Player> bothPurposeful() {
    return {{SeatId{0}, playPurposefully}, {SeatId{1}, playPurposefully}};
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
    EXPECT_EQ(report.reloads > 0, !rules->hasOrders()); // orders are on the table, and leave no private state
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
        return table.apply(change::Create{
            TypeId{any(module.types.size())}, table.nextSerial(), SeatId{any(3) - 1}, {place}});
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
            if (module.properties[key].changeable && module.properties[key].numeric())
                table.apply(change::SetProperty{sdk::refOf(piece), key, any(2)});
        return;
    default: return table.apply(change::Move{piece, place});
    }
}

TEST_P(WholeGames, GamesEndHoweverTheTableIsEditedOnTheWay) {
    const SelfPlayReport report =
        selfPlay(*rules, {.scenario = scenario,
                          .mixedOptions = true,
                          .games = std::max(3, GetParam().games / 5),
                          .players = rules->hasPurpose() ? bothPurposeful() : std::map<SeatId, Player>(),
                          .meddler = meddle});
    EXPECT_THAT(report.failures, testing::IsEmpty());
    EXPECT_GT(report.edits, 0);
}

INSTANTIATE_TEST_SUITE_P(Plugins, WholeGames,
                         testing::Values(Game{"mill-ford", "crossing", SELFPLAY_GAMES},
                                         Game{"diplomacy", "short", SELFPLAY_GAMES / 10},
                                         Game{"montcalm-and-wolfe", "1759", SELFPLAY_GAMES / 10},
                                         Game{"dont-tread-on-me", "hampton-roads", SELFPLAY_GAMES / 5},
                                         Game{"new-france-1760", "house-rules", SELFPLAY_GAMES},
                                         Game{"wilderness-war", "annus-mirabilis", SELFPLAY_GAMES / 2},
                                         Game{"wilderness-war", "full-campaign", SELFPLAY_GAMES / 10}),
                         [](const auto& tested) {
                             std::string name = tested.param.scenario;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

SelfPlayReport gamesOfEveryKind(int games, bool checked) {
    return selfPlay(*rulesOf("wilderness-war"), {.scenario = ScenarioId::None,
                                                 .mixedOptions = true,
                                                 .games = games,
                                                 .checked = checked,
                                                 .players = bothPurposeful()});
}

std::vector<std::string> neverReached(const SelfPlayReport& report, const std::string& group) {
    std::vector<std::string> missed;
    for (const auto& [id, count] : report.reached.at(group))
        if (count == 0)
            missed.push_back(id);
    return missed;
}

TEST(WildernessWar, PurposefulGamesOfEveryKindEndWithEveryInvariantHolding) {
    const auto module = rulesOf("wilderness-war")->module();
    const SelfPlayReport report = gamesOfEveryKind(std::max(40, SELFPLAY_GAMES / 2), true);
    EXPECT_THAT(report.failures, testing::IsEmpty());
    EXPECT_EQ(std::ssize(report.scenarios), module->scenarios.size());
    EXPECT_EQ(std::ssize(report.options), module->options.size());
}

TEST(WildernessWar, PurposefulGamesReachEveryProcedureAndEvent) {
    const SelfPlayReport report = gamesOfEveryKind(10 * SELFPLAY_GAMES, false);
    EXPECT_THAT(report.failures, testing::IsEmpty());
    EXPECT_THAT(neverReached(report, "procedures"), testing::IsEmpty());
    // The Treaty comes once in a thousand games, too seldom for the shorter run under sanitizers.
    if (report.games < 10'000)
        EXPECT_THAT(neverReached(report, "events"), testing::IsSubsetOf({"treaty-of-easton"}));
    else
        EXPECT_THAT(neverReached(report, "events"), testing::IsEmpty());
}

TEST(WildernessWar, PurposefulPlayersFightMoreThanRandomOnes) {
    const auto rules = rulesOf("wilderness-war");
    const auto sieges = [&](const std::map<SeatId, Player>& players) {
        return selfPlay(*rules, {.games = 30, .checked = false, .players = players})
            .reached.at("procedures")
            .at("siege-roll");
    };
    EXPECT_GT(sieges(bothPurposeful()), 30 + sieges({}));
}

} // namespace
} // namespace sandtable::test
