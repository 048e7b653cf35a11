#include "game/computer.hpp"
#include "game/selfplay.hpp"
#include "support/support.hpp"

#include <benchmark/benchmark.h>

// Times the computer on decisions taken at even intervals from one game of Annus Mirabilis.
namespace sandtable {
namespace {

struct Sample {
    Table table;
    RulesState state;
    SeatId seat;
};

struct Samples {
    std::shared_ptr<const Rules> rules = test::rulesOf("wilderness-war");
    std::vector<Sample> cardPlays;
    std::vector<Sample> lesserChoices;

    Samples() {
        constexpr int oneIn = 7;
        SelfPlay plan{.checked = false};
        for (const SeatId seat : rules->module()->seats.keys())
            plan.players[seat] = [this, player = ComputerPlayer({.effort = 0.002F}), cards = 0,
                                  others = 0](const Decision& decision, Random& random) mutable {
                if (const std::optional<Action> intended = player.nextIntended(decision))
                    return *intended;
                const bool atRest = rules->status(decision.table, decision.state).at_rest != 0;
                if (decision.actions.size() > 1 && (atRest ? cards++ % oneIn : others++ % 2) == 0)
                    (atRest ? cardPlays : lesserChoices)
                        .push_back({decision.table, decision.state, decision.seat});
                return player(decision, random);
            };
        selfPlay(*rules, plan);
    }
};

void timeThinking(benchmark::State& timer, const Rules& rules, const std::vector<Sample>& samples,
                  Level level, int threads) {
    Progress progress;
    std::size_t next = 0;
    double slowest = 0;
    for ([[maybe_unused]] const auto step : timer) {
        const auto& [table, state, seat] = samples[next++ % samples.size()];
        const auto start = std::chrono::steady_clock::now();
        think({rules, table, state, seat, rules.actions(table, state, seat)},
              {.level = level, .threads = threads, .progress = &progress, .explains = true}, 1);
        slowest = std::max(slowest,
                           std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    timer.counters["positions"] = {static_cast<double>(progress.positions), benchmark::Counter::kIsRate};
    timer.counters["slowest"] = slowest;
}

} // namespace
} // namespace sandtable

int main(int argc, char** argv) try {
    using namespace sandtable;
    benchmark::Initialize(&argc, argv);
    const Samples samples;
    const auto add = [&](const std::string& name, const std::vector<Sample>& some, Level level, int threads) {
        benchmark::RegisterBenchmark(fmt::format("{}/{}/threads:{}", name, idOf(level), threads).c_str(),
                                     [&samples, &some, level, threads](benchmark::State& timer) {
                                         timeThinking(timer, *samples.rules, some, level, threads);
                                     })
            ->Iterations(std::ssize(some))
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    };
    for (const Level level : {Level::Easy, Level::Normal, Level::Hard}) {
        add("card-play", samples.cardPlays, level, 2);
        add("lesser-choice", samples.lesserChoices, level, 2);
    }
    add("card-play", samples.cardPlays, Level::Normal, 1);
    benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
