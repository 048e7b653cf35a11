#include "computer/card_plays.hpp"

#include "computer/orders.hpp"
#include "computer/works.hpp"
#include "rules/force.hpp"

namespace ww::ai {
namespace {

/// Each order by itself, the best first.
std::vector<Candidate> tryOrders(Canvass& canvass) {
    constexpr std::size_t batch = 32;
    Ground& ground = canvass.ground;
    std::vector<Order> orders =
        ordersFor(ground.bench().appraiser.situation, ground.start(),
                  canvass.highestValue(canvass.targetsOf(Verb::Activate)), canvass.budget);

    const std::int64_t limit = ground.spent() + (canvass.budget * 3 / 4);
    std::vector<Candidate> candidates;
    for (auto next = orders.begin(); next != orders.end();) {
        const auto size =
            static_cast<std::size_t>(std::clamp<std::int64_t>((limit - ground.spent()) / 4, 2, batch));
        std::vector<Plan> plans;
        for (; next != orders.end() && plans.size() < size; ++next)
            plans.push_back(canvass.withCard(Verb::Activate, next->cardValue, {*next}));
        append(candidates, canvass.tried(std::move(plans)));
        if (ground.spent() >= limit || !ground.carryOn())
            break;
    }
    canvass.sortByGain(candidates);
    return candidates;
}

/// The best that single Auxiliaries and leaders can do with a card's points (5.32).
Plan singlesFor(const Canvass& canvass, const std::vector<Candidate>& candidates, int value) {
    const Counters& counters = canvass.game.counters;
    std::vector<Order> orders;
    Pieces used;
    Spaces struck;
    for (const Candidate& candidate : candidates) {
        const Order& order = candidate.plan.orders.front();
        if (order.force.commanded || counters.drilled.contains(order.force.lead) ||
            canvass.gainOf(candidate) < 0.005F)
            continue;
        for (const PieceId piece : order.twins - used) {
            if (halfPoints(counters, used | Pieces{piece}) > 2 * value || struck.contains(order.goal))
                break;
            used.insert(piece);
            struck.set(order.goal, candidate.chancy);
            orders.push_back(order);
            orders.back().force = {piece, {piece}};
        }
    }
    return canvass.withCard(Verb::Activate, value, std::move(orders));
}

std::vector<Plan> campaignsFrom(const Canvass& canvass, const std::vector<Candidate>& candidates) {
    const PieceId card =
        (canvass.targetsOf(Verb::PlayEvent) & canvass.game.cards.copies[Event::Campaign]).first();
    const auto most = static_cast<std::size_t>(std::clamp(canvass.budget / 200, 1, 5));
    std::vector<Plan> plans;
    std::size_t firsts = 0;
    for (auto first = candidates.begin(); card != PieceId::None && first != candidates.end() && firsts < most;
         ++first) {
        const Order& one = first->plan.orders.front();
        if (!one.force.commanded)
            continue;
        ++firsts;
        for (auto second = first + 1; second != candidates.end() && plans.size() < firsts * (most + 1);
             ++second)
            if (const Order& other = second->plan.orders.front();
                other.force.commanded && !other.force.pieces.overlaps(one.force.pieces))
                plans.push_back({{with(Verb::PlayEvent, card)}, {one, other}});
    }
    return plans;
}

} // namespace

bool callsForOrders(const Rehearsal& now) {
    const Rehearsal::Procedures& procedures = now.procedures();
    if (procedures.atRest())
        return !now.whyNot({Verb::Activate, sdk::indexOf(now.game().hand(sideOf(now.actor())).first())});
    return procedures.top<Activation>() != nullptr || procedures.top<Move>() != nullptr ||
           procedures.top<ActionPhase>() != nullptr;
}

std::vector<Candidate> candidatePlays(Ground& ground, int budget, Scope scope) {
    Canvass canvass(ground, budget);
    std::vector<Candidate> found;
    if (scope == Scope::Everything)
        found = canvass.priceEvents();
    append(found, canvass.tried({canvass.withCard(Verb::Activate, 1)}));

    std::vector<Candidate> orders = tryOrders(canvass);
    if (scope == Scope::Everything) {
        for (int value = 1; value <= canvass.highestValue(canvass.game.cards.all); ++value)
            append(found, canvass.tried({singlesFor(canvass, orders, value)}));
        append(found, canvass.tried(campaignsFrom(canvass, orders)));
        append(found, tryBuilding(canvass, Verb::BuildStockades));
        append(found, tryBuilding(canvass, Verb::BuildForts));
        if (canvass.isOffered(Verb::Pass))
            append(found, canvass.tried({{{{Verb::Pass}}}}));
    }
    append(found, std::move(orders));
    rank(found);
    if (scope == Scope::Everything) {
        append(found, tryDemolitions(canvass, found));
        rank(found);
    }
    return found;
}

} // namespace ww::ai
