#include "computer/council.hpp"

#include "computer/card_plays.hpp"

namespace ww::ai {
namespace {

/// It shares no factor with `fairTrials`, so that a guess does not always meet the same die.
constexpr int guessCount = 47;

} // namespace

Council::Council(const Thinking& thinking, const Lore& lore, const Map& map) : thinking_(&thinking) {
    std::copy_n(thinking.weights(), factorTerms.size(), weights_.values.begin());
    benches_.reserve(static_cast<std::size_t>(thinking.workers()));
    for (int worker = 0; worker < thinking.workers(); ++worker)
        benches_.push_back(
            {worker, Appraiser(lore, map, weights_), std::vector<std::optional<Rehearsal>>(guessCount)});
}

const Rehearsal& Council::guess(Bench& bench, int trial) const {
    std::optional<Rehearsal>& kept = bench.guesses.at(static_cast<std::size_t>(trial % guessCount));
    return kept ? *kept : kept.emplace(thinking_->guess(bench.worker, trial % guessCount));
}

Rehearsal Council::outcomeOf(const Plan& plan, int trial, Bench& bench) {
    Rehearsal outcome = guess(bench, trial);
    outcome.setLuck(trial);
    carryOut(bench.lore(), outcome, plan, moverBudget > 0 ? Until::EnemyMoves : Until::CardIsOver);
    if (moverBudget > 0 && outcome.actor() != SeatId::None && !outcome.procedures().atRest()) {
        Glimpse enemy(outcome, bench, 1'000 + trial);
        carryOut(bench.lore(), outcome, candidatePlays(enemy, moverBudget, Scope::ForcesOnly).front().plan);
    }
    return outcome;
}

void Council::forEach(int count, const std::function<void(int, Bench&)>& job) {
    thinking_->shareOut(count, [&](int n, int worker) { job(n, benches_.begin()[worker]); });
}

std::int64_t Council::spent() const {
    std::int64_t positions = 0;
    for (const Bench& one : benches_)
        positions += one.positions;
    return positions;
}

} // namespace ww::ai
