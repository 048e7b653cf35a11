#include "computer/deliberation.hpp"

#include "computer/card_plays.hpp"
#include "computer/foresight.hpp"

#include <map>
#include <random>

namespace ww::ai {
namespace {

/// Drops all but the best few plans of each mover or card, so that the time goes on real alternatives.
void keepVaried(std::vector<Candidate>& candidates) {
    std::map<std::tuple<Verb, st_index, std::size_t>, int> kept;
    std::erase_if(candidates, [&](const Candidate& candidate) {
        const auto& [opening, orders, demolitions] = candidate.plan;
        if (!demolitions.empty())
            return ++kept[{Verb::Demolish, 0, 0}] > 3;
        if (orders.empty())
            return !opening.empty() &&
                   ++kept[{opening[0].verb, opening[0].verb == Verb::PlayEvent ? opening[0].target : 0, 0}] >
                       1;
        const Force& force = orders.front().force;
        if (!force.commanded)
            return ++kept[{Verb::Single, 0, orders.size()}] > 3;
        return ++kept[{Verb::Move, sdk::indexOf(orders.front().goal), orders.size()}] > 2 ||
               ++kept[{Verb::Lead, sdk::indexOf(force.lead), orders.size()}] > 6;
    });
}

/// Tries the leading candidates more often, and then fewer of them twice as often, while the budget lasts.
void narrow(Council& council, std::vector<Candidate>& candidates, std::size_t count, std::int64_t limit) {
    constexpr int mostTrials = 96;
    for (int trials = 2 * fairTrials; trials <= mostTrials && council.carryOn(); trials *= 2) {
        count = std::min(count, candidates.size());
        if (council.spent() + (static_cast<std::int64_t>(count) * trials / 2) > limit)
            return;
        council.tryOut(std::span(candidates).first(count), trials, trials > 2 * fairTrials || count < 20);
        rank(candidates);
        count = std::max(count * 2 / 3, std::min<std::size_t>(count, 10));
    }
}

/// Each action is tried, with habit for all that follows.
std::vector<Candidate> weighActions(Council& council, int budget) {
    constexpr float preferenceForHabit = 0.01F;
    const Rehearsal& now = council.start();
    const std::vector<Action> offered = now.offered();
    const Action habit = byHabit(council.bench().lore(), now, offered);
    std::vector<Candidate> candidates{{{{habit}}, preferenceForHabit}};
    if (isFormality(now) || habit.verb == Verb::Settle || now.procedures().atRest())
        return candidates;
    for (const Action action : offered)
        if (action.verb != Verb::Demolish && action.verb != Verb::LeaveOut &&
            (action.verb != habit.verb || action.target != habit.target))
            candidates.push_back({{{action}}});

    const auto count = static_cast<int>(candidates.size());
    const Game game = now.game();
    const bool weather = std::ranges::any_of(offered, [&](Action action) {
        return action.verb == Verb::Respond && game.cards[action.piece()].event == Event::FoulWeather;
    });
    constexpr int moverBudget = 16;
    if (game.phase().side != sideOf(now.actor()) &&
        (weather || budget / count > 2 * fairTrials * moverBudget))
        council.moverBudget = moverBudget;
    const int trials = budget / count / std::max(1, council.moverBudget) / fairTrials;
    council.tryOut(candidates, fairTrials * std::clamp(trials, 1, 16), council.moverBudget == 0);
    rank(candidates);
    return candidates;
}

} // namespace

std::vector<Candidate> deliberate(Council& council, const Style& style, std::uint64_t seed) {
    const Rehearsal& now = council.start();
    const bool choosesCard = now.procedures().atRest();
    council.budget = choosesCard ? style.positions : std::min(style.positions, 200 + (style.positions / 50));
    if (!callsForOrders(now) || !now.whyNot({Verb::Settle}) || now.offered().empty())
        return weighActions(council, council.budget);

    constexpr int leastForForesight = 600;
    constexpr int widest = 6'000;
    const bool looksAhead = choosesCard && style.foresight > 0 && council.budget >= leastForForesight;
    const int shallow = looksAhead ? council.budget / 4 : council.budget;
    std::vector<Candidate> candidates =
        candidatePlays(council, std::min(widest, shallow * 3 / 4), Scope::Everything);

    std::mt19937_64 random(seed);
    for (Candidate& candidate : candidates)
        candidate.bias += style.whim * static_cast<float>(random() % 1'000) / 1'000;
    rank(candidates);
    keepVaried(candidates);
    narrow(council, candidates, static_cast<std::size_t>(std::clamp(shallow / 60, 4, 60)), shallow);
    if (looksAhead)
        foresee(council, candidates, style.foresight);
    return candidates;
}

} // namespace ww::ai
