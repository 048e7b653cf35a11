#include "game/previews.hpp"
#include "support/playthrough.hpp"

#include <benchmark/benchmark.h>

#include <ctime>

namespace sandtable::test {
namespace {

using Preview = Json (*)(const Session&, Viewer, const Json&);

/// Asks at every position of ten purposeful games, and times the replies that are not empty.
void preview(benchmark::State& timer, Preview ask, const char* list) {
    constexpr std::uint64_t games = 10;
    std::vector<double> times;
    while (timer.KeepRunning())
        for (std::uint64_t seed = 1; seed <= games; ++seed)
            playThrough({.module = "wilderness-war", .seed = seed}, [&](const Session& game) {
                const std::clock_t started = std::clock();
                const Json reply = ask(game, sharedScreen, Json::object());
                benchmark::DoNotOptimize(dumpJson(reply));
                if (!reply[list].empty())
                    times.push_back(1000.0 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC);
            });
    std::ranges::sort(times);
    timer.counters["positions"] = static_cast<double>(times.size());
    timer.counters["median_ms"] = times.at(times.size() / 2);
    timer.counters["slowest_ms"] = times.back();
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) {
    using namespace sandtable;
    benchmark::RegisterBenchmark("routes", test::preview, routes, "routes")->Iterations(1);
    benchmark::RegisterBenchmark("odds", test::preview, odds, "forecasts")->Iterations(1);
    benchmark::RegisterBenchmark("overlays", test::preview, overlays, "overlays")->Iterations(1);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
