#include "computer/paths.hpp"

#include "rules/route.hpp"

namespace ww::ai {
namespace {

constexpr std::size_t manners = 16;

std::size_t mannerOf(const Route& route, bool infiltrated) {
    return (route.byLand ? 1U : 0U) + (route.byBoat ? 2U : 0U) + (route.byBoat && route.portaged ? 4U : 0U) +
           (infiltrated ? 8U : 0U);
}

} // namespace

Paths::Paths(const Game& game) {
    if (!game.mover().landing)
        walk(game);
    sail(game);
}

std::vector<Action> Paths::stepsTo(PlaceId goal) const {
    std::vector<Action> actions;
    for (int step = lastSteps_[goal]; step >= 0; step = steps_.begin()[step].before)
        if (const Action action = steps_.begin()[step].action; action.verb != Verb::Continue)
            actions.push_back(action);
    std::ranges::reverse(actions);
    return actions;
}

void Paths::arrive(const Footstep& step) {
    const bool better =
        !goals_.contains(step.at) || (steps_.begin()[lastSteps_[step.at]].infiltrated && !step.infiltrated);
    if (better && step.action.verb != Verb::Infiltrate) {
        goals_.insert(step.at);
        lastSteps_[step.at] = static_cast<int>(steps_.size());
    }
    steps_.push_back(step);
}

void Paths::walk(const Game& game) {
    const Pieces company = game.company();
    const Marcher marcher(game, company);
    const Spaces hostile = game.hostileTo(game.phase().side);
    const bool canInfiltrate = game.counters.isLoneAuxiliary(company);

    // A later arrival is of use only if it can go on in some other manner.
    std::array<Spaces, manners> seen{};
    const auto isNew = [&](const Footstep& step) {
        Spaces& known = seen.at(mannerOf(step.route, step.infiltrated));
        const bool fresh = step.at != game.moverSpace() && !known.contains(step.at);
        known.insert(step.at);
        return fresh;
    };

    steps_.push_back({.action = {Verb::Continue}, .at = game.moverSpace(), .route = game.mover().route});
    for (int next = 0; next < std::ssize(steps_); ++next) {
        const Footstep here = steps_.begin()[next];
        if (here.action.verb == Verb::Move && hostile.contains(here.at))
            continue;
        for (const PlaceId to : marcher.neighboursOf(here.at)) {
            const auto [route, refusal] = marcher.stride(here.route, here.at, to);
            const Footstep step{{Verb::Move, sdk::indexOf(to)}, next, to, route, here.infiltrated};
            if (refusal || !isNew(step))
                continue;
            if (!marcher.whyNotEnter(to))
                arrive(step);
            if (canInfiltrate && hostile.contains(to))
                arrive({{Verb::Infiltrate, sdk::indexOf(to)}, next, to, route, true});
        }
    }
}

void Paths::sail(const Game& game) {
    const Side side = game.phase().side;
    const Marcher marcher(game, game.company());
    const Spaces crossings = game.mover().landing ? Spaces{} : marcher.seaRoutes();
    for (const PlaceId to : crossings)
        if (!marcher.whyNotSail(to, crossings))
            arrive({.action = {Verb::Sail, sdk::indexOf(to)}, .at = to});

    int before = -1;
    if (!game.mover().landing) {
        const PieceId card = (game.hand(side) & game.cards.copies[Event::AmphibiousLanding]).first();
        if (card == PieceId::None || marcher.whyNotLand())
            return;
        before = static_cast<int>(steps_.size());
        steps_.push_back({.action = {Verb::Respond, sdk::indexOf(card)}});
    }
    for (const PlaceId to : game.map[game.moverSpace()].landings)
        if (!marcher.whyNotEnter(to))
            arrive({.action = {Verb::Land, sdk::indexOf(to)}, .before = before, .at = to});
}

} // namespace ww::ai
