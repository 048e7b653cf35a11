#include "computer/reasons.hpp"

namespace ww::ai {
namespace {

constexpr std::size_t motiveCount = sdk::slotOf(Motive::Winter) + 1;

/// By motive: for what the side gains, and for what the enemy loses.
constexpr std::array<std::array<const char*, 2>, motiveCount> motiveWords{{
    {"nothing else does better", "nothing else does better"},
    {"it is the best for the score", "it is the best for the score"},
    {"raids score at the year's end", "it guards against raids"},
    {"it leaves you the most troops", "it costs the enemy troops"},
    {"the works will be of use", "it costs the enemy his works"},
    {"it is the best use of your cards", "it costs the enemy cards"},
    {"it brings a good attack nearer", "it spoils the enemy's best attack"},
    {"it gathers a stronger army", "it weakens the enemy's main army"},
    {"it keeps your troops in supply", "it cuts the enemy off"},
    {"it gets troops into winter quarters", "it leaves the enemy out in the winter"},
}};

using Gains = ArrayBy<Motive, std::array<float, 2>, motiveCount>;

void addOutcomes(Gains& gains, Council& council, const Plan& plan, float sign) {
    Appraiser& appraiser = council.bench().appraiser;
    const Side side = sideOf(council.start().actor());
    for (int trial = 0; trial < 2 * fairTrials; ++trial) {
        const Rehearsal outcome = council.outcomeOf(plan, trial, council.bench());
        const PerSide<Amounts> amounts = measureTable(appraiser.situation, outcome.game(), side);
        for (const Side holder : bothSides)
            for (std::size_t factor = 0; factor < factorTerms.size(); ++factor)
                gains[factorTerms.at(factor).motive].at(holder == side ? 0 : 1) +=
                    (holder == side ? sign : -sign) * amounts[holder].values.at(factor) *
                    appraiser.weights().values.at(factor);
    }
}

const char* motiveFor(Council& council, const Plan& chosen, const Plan& otherwise) {
    Gains gains{};
    council.moverBudget = 0;
    addOutcomes(gains, council, chosen, 1);
    addOutcomes(gains, council, otherwise, -1);
    const char* words = motiveWords.front().front();
    float most = 0.1F;
    for (std::size_t motive = 1; motive < motiveCount; ++motive)
        for (std::size_t whose = 0; whose < 2; ++whose)
            if (const float gain = gains.values.at(motive).at(whose); gain > most) {
                most = gain;
                words = motiveWords.at(motive).at(whose);
            }
    return words;
}

/// Completes "Montcalm ... Albany".
const char* deedOf(const Game& game, const Order& order) {
    const Side enemy = enemyOf(game.counters.sideOf(order.force.lead));
    const bool drilled = order.force.pieces.overlaps(game.counters.drilled);
    if (order.steps.back().verb == Verb::Siege)
        return "presses the siege of";
    if (order.steps.back().verb == Verb::Assault)
        return "assaults";
    if (order.steps.back().verb == Verb::Land)
        return "lands at";
    if (game.strongholds(enemy).contains(order.goal))
        return game.markers().sieges.contains(order.goal) ? "joins the siege of" : "marches on";
    if (game.withUnitsOutside(enemy).contains(order.goal))
        return game.markers().sieges.contains(order.goal) ? "attacks the besiegers of" : "attacks";
    if (game.markers().stockades[enemy].contains(order.goal) && drilled)
        return "takes the stockade at";
    const bool raids = !drilled && order.force.pieces.overlaps(game.counters.auxiliaries) &&
                       (game.map.homeland[enemy] | game.markers().stockades[enemy]).contains(order.goal);
    return raids ? "raids" : "goes to";
}

} // namespace

Message reasonFor(Council& council, const std::vector<Candidate>& candidates) {
    const Plan& plan = candidates.front().plan;
    const Game game = council.start().game();
    // A card play is set against a card that is thrown away, and a lesser choice against the worst other.
    Plan otherwise = candidates.back().plan;
    if (const Pieces hand = game.hand(sideOf(council.start().actor()));
        council.start().procedures().atRest() && candidates.front().trials > 0)
        otherwise = {{{Verb::Activate, sdk::indexOf(hand.first())}}};
    else if (!plan.orders.empty())
        otherwise = {};
    const char* motive = motiveFor(council, plan, otherwise);

    if (plan.orders.empty())
        return {"Why: {}.", motive};
    const Order& first = plan.orders.front();
    if (plan.orders.size() == 1)
        return {"{} {} {}: {}.", first.force.lead, deedOf(game, first), first.goal, motive};
    const Order& second = plan.orders[1];
    return {"{} {} {}, {} {} {}{}: {}.",
            first.force.lead,
            deedOf(game, first),
            first.goal,
            second.force.lead,
            deedOf(game, second),
            second.goal,
            plan.orders.size() > 2 ? ", and others move too" : "",
            motive};
}

} // namespace ww::ai
