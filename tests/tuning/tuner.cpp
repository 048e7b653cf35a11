#include "game/computer.hpp"
#include "game/library.hpp"
#include "game/selfplay.hpp"
#include "module/loader.hpp"

#include <future>
#include <numeric>
#include <thread>

// Tunes the weights of a plugin for two seats by simultaneous perturbation (Spall, 1992), and prints them as
// C++. Two players, whose weights are nudged in opposite directions, play each other on both sides. The
// weights then move toward the winner's. The same arguments give the same weights.
namespace sandtable::tuning {
namespace {

using Weights = std::vector<float>;

/// Far from any seed that a match uses.
constexpr std::uint64_t firstSeed = 1'000'000'000;
constexpr float effort = 0.001F;
constexpr std::size_t pairsARound = 25;
/// In doubts, for each point of a game's outcome.
constexpr float gain = 0.001F;
constexpr float prizeForWinning = 2;
constexpr float largestMargin = 12;

class Tuner {
public:
    Tuner(const Rules& rules, std::vector<ScenarioId> scenarios)
        : rules_(&rules), scenarios_(std::move(scenarios)) {
        std::ranges::transform(rules.factors(), std::back_inserter(weights_), &st_factor::guess);
    }

    const Weights& weights() const { return weights_; }

    void playRound() {
        std::vector<float> outcomes(pairsARound);
        std::atomic<std::size_t> next = 0;
        std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
        for (std::future<void>& worker : workers)
            worker = std::async(std::launch::async, [&] {
                for (std::size_t pair = next++; pair < pairsARound; pair = next++)
                    outcomes[pair] = play(pairsPlayed_ + pair, SeatId{0}, SeatId{1}) +
                                     play(pairsPlayed_ + pair, SeatId{1}, SeatId{0});
            });
        for (std::future<void>& worker : workers)
            worker.get();
        for (const float outcome : outcomes)
            weights_ = nudged(pairsPlayed_++, gain * outcome);
    }

private:
    /// Each weight goes up or down by so many of its doubts, the same way for one pair of games.
    Weights nudged(std::size_t pair, float doubts) const {
        Random signs(~firstSeed, pair);
        Weights weights = weights_;
        for (std::size_t factor = 0; factor < weights.size(); ++factor)
            weights[factor] += (signs.below(2) == 0 ? doubts : -doubts) * rules_->factors()[factor].doubt;
        return weights;
    }

    /// The outcome for the player who is nudged forward.
    float play(std::size_t pair, SeatId forward, SeatId back) const {
        float outcome = 0;
        SelfPlay plan{
            .scenario = scenarios_[pair % scenarios_.size()], .seed = firstSeed + pair, .checked = false};
        plan.players[forward] = ComputerPlayer({.effort = effort, .threads = 1, .weights = nudged(pair, 1)});
        plan.players[back] = ComputerPlayer({.effort = effort, .threads = 1, .weights = nudged(pair, -1)});
        plan.atEnd = [&](const Table& table, const RulesState& state) {
            const std::vector<float> amounts = rules_->measure(table, state, forward);
            outcome = std::clamp(std::inner_product(amounts.begin(), amounts.end(), weights_.begin(), 0.F),
                                 -largestMargin, largestMargin);
            if (const SeatId winner = table.result().value_or(change::Finish{SeatId::None}).winner;
                winner != SeatId::None)
                outcome += winner == forward ? prizeForWinning : -prizeForWinning;
        };
        if (const SelfPlayReport report = selfPlay(*rules_, plan); !report.failures.empty())
            throw Error("{}", report.failures.front());
        return outcome;
    }

    const Rules* rules_;
    std::vector<ScenarioId> scenarios_;
    Weights weights_;
    std::size_t pairsPlayed_ = 0;
};

void run(const std::vector<std::string>& arguments) {
    if (arguments.size() < 3)
        throw Error("Usage: tuner MODULE GAMES SCENARIO...");
    const Library library = Library::standard();
    const auto rules = library.rulesFor(loadModule(library.filesOf(arguments[0])));
    if (!rules || rules->module()->seats.size() != 2 || rules->factors().empty())
        throw Error("It takes a game for two seats, whose plugin has factors.");
    std::vector<ScenarioId> scenarios;
    for (const std::string& id : std::span(arguments).subspan(2))
        scenarios.push_back(rules->module()->scenarios.require(id));

    Tuner tuner(*rules, std::move(scenarios));
    const std::size_t games = std::stoul(arguments[1]);
    for (std::size_t played = 0; played < games; played += 2 * pairsARound) {
        fmt::print(stderr, "\r{} of {} games", played, games);
        tuner.playRound();
    }
    fmt::print(stderr, "\n");
    for (std::size_t factor = 0; factor < tuner.weights().size(); ++factor)
        fmt::print("{{\"{}\", {:.4f}F}},\n", rules->factors()[factor].id, tuner.weights()[factor]);
}

} // namespace
} // namespace sandtable::tuning

int main(int argc, char** argv) try {
    sandtable::tuning::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
