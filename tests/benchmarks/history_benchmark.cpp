
#include "game/players.hpp"
#include "game/protocol.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

#include <benchmark/benchmark.h>

#include <bit>
#include <chrono>

// Long games of Wilderness War, through the protocol.
namespace sandtable::test {
namespace {

/// Purposeful play of the whole war.
std::filesystem::path gameOf(int entries) {
    static const TemporaryFolder folder;
    std::filesystem::path file = folder / fmt::format("{}.sandtable", entries);
    if (exists(file))
        return file;
    Session game = Session::create(
        builtLibrary(), {.module = "wilderness-war", .scenario = "full-campaign", .seed = 1, .file = file});
    Random random(1, 0);
    while (game.journal().head() < entries) {
        const auto& state = game.position().state;
        if (game.table().result() || !state) {
            // With the score level and the year put back, the war goes on as one line of play.
            for (const char* edit : {R"("edit":"reopen")", R"("edit":"set","track":"vp","value":0)",
                                     R"("edit":"set","track":"year","value":1755)",
                                     R"("edit":"set","track":"phase","value":"deal")"})
                submit(game, "french", fmt::format(R"({{"op":"edit",{}}})", edit));
            continue;
        }
        const Rules& rules = *game.rules();
        const SeatId seat{std::countr_zero(rules.status(game.table(), *state).acting)};
        const std::vector<Action> actions = rules.actions(game.table(), *state, seat);
        const Action action = playPurposefully({rules, game.table(), *state, seat, actions}, random);
        const st_verb& verb = rules.verb(action);
        act(game, game.module().seats[seat].id, verb.id,
            action.target == ST_NONE ? "" : game.table().idOf({verb.target_kind, action.target}));
    }
    return file;
}

void demand(Protocol& protocol, const Json& request) {
    if (const std::string reply = protocol.handle(dumpJson(request));
        reply.find(R"("ok":true)") == std::string::npos)
        throw Error("{}", reply);
}

/// All that the window waits for: the game, its module, a view and the whole log.
void openGame(benchmark::State& timer) {
    const std::filesystem::path file = gameOf(static_cast<int>(timer.range(0)));
    while (timer.KeepRunning()) {
        Protocol protocol(builtLibrary());
        demand(protocol, {{"op", "open"}, {"file", file.string()}});
        for (const char* op : {"module", "view", "log"})
            demand(protocol, {{"op", op}, {"seat", "french"}});
    }
    timer.counters["bytes_an_entry"] =
        static_cast<double>(file_size(file)) / static_cast<double>(timer.range(0));
}

/// Looks at an entry, or rewinds to it and looks at the game.
void jump(benchmark::State& timer, bool rewinding) {
    const TemporaryFolder folder;
    copy_file(gameOf(static_cast<int>(timer.range(0))), folder / "copy.sandtable");
    Protocol protocol(builtLibrary());
    demand(protocol, {{"op", "open"}, {"file", (folder / "copy.sandtable").string()}});
    Random random(2, 0);
    std::chrono::duration<double, std::milli> slowest{};
    while (timer.KeepRunning()) {
        const auto started = std::chrono::steady_clock::now();
        const std::size_t entry = 1 + random.below(static_cast<std::size_t>(timer.range(0) - 1));
        if (rewinding)
            demand(protocol, {{"op", "rewind"}, {"seat", "french"}, {"entry", entry}});
        demand(protocol, {{"op", "view"}, {"seat", "french"}, {"at", rewinding ? Json() : Json(entry)}});
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - started);
    }
    timer.counters["slowest_ms"] = slowest.count();
}

void atBothSizes(benchmark::internal::Benchmark* one) {
    one->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) {
    using namespace sandtable::test;
    benchmark::RegisterBenchmark("open", openGame)->Apply(atBothSizes)->Iterations(5);
    benchmark::RegisterBenchmark("look-back", jump, false)->Apply(atBothSizes)->Iterations(300);
    benchmark::RegisterBenchmark("rewind", jump, true)->Apply(atBothSizes)->Iterations(100);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
