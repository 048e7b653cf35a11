#include "computer/ground.hpp"

namespace ww::ai {

float Bench::judge(const Rehearsal& outcome, Side side, const Pieces& hand) {
    ++positions;
    const Game game = outcome.game();
    float worth = appraiser.worthOf(game, side);
    if (!game.table().finished())
        for (const PieceId card : hand - game.hand(side))
            worth -= appraiser.worthOfCard(game, side, card);
    return worth;
}

void Ground::tryOut(std::span<Candidate> candidates, int trials, bool onlyIfChancy) {
    const Side side = sideOf(start().actor());
    const Pieces hand = start().game().hand(side);
    forEach(static_cast<int>(candidates.size()), [&](int n, Bench& own) {
        Candidate& candidate = candidates.begin()[n];
        while (candidate.trials < trials && (candidate.trials == 0 || candidate.chancy || !onlyIfChancy)) {
            const Rehearsal outcome = outcomeOf(candidate.plan, candidate.trials, own);
            candidate.chancy |= outcome.chancesTaken() > 0;
            candidate.count(own.judge(outcome, side, hand));
        }
    });
}

Rehearsal Glimpse::outcomeOf(const Plan& plan, int trial, Bench& bench) {
    Rehearsal outcome = *position_;
    outcome.setLuck(firstRun_ + trial);
    carryOut(bench.lore(), outcome, plan);
    return outcome;
}

void Glimpse::forEach(int count, const std::function<void(int, Bench&)>& job) {
    for (int n = 0; n < count; ++n)
        job(n, *bench_);
}

} // namespace ww::ai
