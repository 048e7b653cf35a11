#include "game/selfplay.hpp"
#include "support/support.hpp"

#include <benchmark/benchmark.h>

#include <bit>

// Wilderness War through the plugin contract, with no journal, views or text.
namespace sandtable::test {
namespace {

void wholeGames(benchmark::State& timer, const char* scenario, const Player& player) {
    const auto rules = rulesOf("wilderness-war");
    SelfPlay plan{.scenario = rules->module()->scenarios.require(scenario),
                  .games = 50,
                  .checked = false,
                  .players = {{SeatId{0}, player}, {SeatId{1}, player}}};
    std::map<std::string, std::int64_t> totals;
    while (timer.KeepRunningBatch(plan.games)) {
        const SelfPlayReport report = selfPlay(*rules, plan);
        plan.seed += static_cast<std::uint64_t>(plan.games);
        totals["games"] += report.finished;
        totals["actions"] += report.actions;
        totals["card_plays"] += report.reached.at("procedures").at("action-phase");
    }
    for (const auto& [name, total] : totals)
        timer.counters[name] = {static_cast<double>(total), benchmark::Counter::kIsRate};
}

/// What a search pays to try one action and come back: a copy of the position, the action, and the next list.
void tryAnAction(benchmark::State& timer) {
    struct Sample {
        Table table;
        RulesState state;
        SeatId seat;
        Action action;
    };
    std::vector<Sample> samples;
    const Player recorder = [&](const Decision& decision, Random& random) {
        const Action action = playPurposefully(decision, random);
        samples.push_back({decision.table, decision.state, decision.seat, action});
        return action;
    };
    const auto rules = rulesOf("wilderness-war");
    selfPlay(*rules, {.checked = false, .players = {{SeatId{0}, recorder}, {SeatId{1}, recorder}}});

    Chance chance{Random(1, 0)};
    for (std::size_t tried = 0; timer.KeepRunning(); ++tried) {
        Sample copy = samples[tried % samples.size()];
        Transaction transaction(copy.table, chance, nullptr);
        rules->apply(transaction, copy.state, copy.seat, copy.action);
        const SeatId next{std::countr_zero(rules->status(copy.table, copy.state).acting)};
        benchmark::DoNotOptimize(rules->actions(copy.table, copy.state, next));
    }
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) {
    using namespace sandtable;
    for (const char* scenario : {"annus-mirabilis", "full-campaign"})
        for (const auto& [name, player] :
             {std::pair{"random", &playAtRandom}, {"purposeful", &playPurposefully}})
            benchmark::RegisterBenchmark(fmt::format("{}/{}", scenario, name).c_str(), test::wholeGames,
                                         scenario, Player(player))
                ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("try-an-action", test::tryAnAction);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
