#include "rules/route.hpp"

#include <limits>

namespace ww {

Marcher::Marcher(const Game& game, const Pieces& pieces)
    : game_(&game),
      side_(game.phase().side),
      pieces_(pieces),
      from_(game.moverSpace()),
      landAllowance_(std::numeric_limits<int>::max()),
      boatAllowance_(game.charts.limits.boatAllowance),
      fortified_(game.fortifications(side_)),
      hostile_(game.hostileTo(side_)),
      enemyStrongholds_(game.strongholds(enemyOf(side_)) - game.markers().sieges) {
    for (const PieceId piece : pieces)
        landAllowance_ = std::min(landAllowance_, game.counters[piece].movement);
    if (game.mover().foulWeather) {
        landAllowance_ = std::min(landAllowance_, game.charts.limits.foulWeatherAllowance);
        boatAllowance_ = std::min(boatAllowance_, game.charts.limits.foulWeatherAllowance);
    }

    const bool drilled = pieces.overlaps(game.counters.drilled);
    const bool auxiliaries = pieces.overlaps(game.counters.auxiliaries);
    if (drilled && !auxiliaries && !game.mover().croghan)
        slowing_ = game.map.wilderness - fortified_;
    if (auxiliaries && !drilled)
        slowing_ = game.map.homeland[enemyOf(side_)] - fortified_;
}

Marcher::Stride Marcher::stride(Route route, PlaceId from, PlaceId to) const {
    const Map& map = game_->map;
    const bool water = map[from].byWater.contains(to);
    const auto portageEnd = [&](PlaceId space) {
        return map.homeland[side_].contains(space) || fortified_.contains(space);
    };
    const bool afloat = route.byBoat && route.steps < boatAllowance_;
    const bool byBoat = afloat && (water || (!route.portaged && portageEnd(from) && portageEnd(to)));
    const bool byLand = route.byLand && route.steps < landAllowance_;

    if (!byLand && !byBoat) {
        if (game_->mover().foulWeather && route.steps >= game_->charts.limits.foulWeatherAllowance)
            return {route, {"5.56", "Foul Weather lets it go no further."}};
        if (afloat)
            return {route,
                    {"6.3", "Only a boat move can go on, and it has one portage, between friendly "
                            "fortifications or home cultivated spaces."}};
        if (route.byBoat)
            return {route, {"6.3", "The boats can go no further."}};
        return {
            route,
            {"6.2", route.byLand ? "The movement allowance is spent." : "The terrain has ended this move."}};
    }
    const bool stopped = (map.mountains.contains(to) && !fortified_.contains(to)) ||
                         (route.steps > 0 && slowing_.contains(from));
    return {{route.steps + 1, byLand && !stopped, byBoat, route.portaged || !water}, allowed};
}

Route Marcher::routeTo(PlaceId to) const {
    Route route = stride(game_->mover().route, from_, to).route;
    route.steps = game_->mover().route.steps + 1; // also for a step taken against the rules
    return route;
}

bool Marcher::canGoByBoat(PlaceId to) const {
    const auto [route, refusal] = stride(game_->mover().route, from_, to);
    return !refusal && route.byBoat;
}

bool Marcher::canStepAnywhere() const {
    return neighbours()
        .where([&](PlaceId to) { return !stride(game_->mover().route, from_, to).refusal; })
        .any();
}

Refusal Marcher::whyNotMove(PlaceId to) const {
    const Refusal refusal = stride(game_->mover().route, from_, to).refusal;
    return refusal ? refusal : whyNotEnter(to);
}

Refusal Marcher::whyNotEnter(PlaceId to) const {
    if (hostile_.contains(to) && !pieces_.overlaps(game_->counters.units))
        return {"6.53", "Leaders alone cannot enter a space that the enemy holds."};
    return refuseIf(enemyStrongholds_.contains(to) && !pieces_.overlaps(game_->counters.drilled), "6.52",
                    "It takes Drilled Troops to enter the space of an unbesieged enemy fort or fortress.");
}

Refusal Marcher::whyNotInfiltrate(PlaceId to) const {
    if (!hostile_.contains(to))
        return {"6.6", "There is no enemy there to slip past."};
    if (!game_->counters.isLoneAuxiliary(pieces_))
        return {"6.6", "Only a lone Auxiliary unit can infiltrate."};
    const auto [route, refusal] = stride(game_->mover().route, from_, to);
    return refusal ? refusal : refuseIf(!canGetClear(route, to), "6.61", "It could not move on from there.");
}

bool Marcher::canGetClear(Route route, PlaceId from) const {
    // Through any run of strongholds. Each step uses allowance, so the search ends.
    std::vector<std::pair<Route, PlaceId>> pending{{route, from}};
    while (!pending.empty()) {
        const auto [soFar, here] = pending.back();
        pending.pop_back();
        for (const PlaceId to : neighboursOf(here)) {
            const Stride next = stride(soFar, here, to);
            if (!next.refusal && !enemyStrongholds_.contains(to))
                return true;
            if (!next.refusal)
                pending.emplace_back(next.route, to);
        }
    }
    return false;
}

Refusal Marcher::whyNotPutToSea() const {
    const Mover& mover = game_->mover();
    if (mover.route.steps > 0)
        return {"6.1", "A naval move is the whole of a move."};
    if (mover.foulWeather)
        return {"5.56", "Foul Weather keeps the ships in port."};
    if (side_ == Side::French && game_->read<bool>(game_->tracks.frenchNavyLost))
        return {"6.4", "The French have lost their naval movement."};
    return refuseIf(mover.force.commanded && !game_->phase().forcesMaySail, "6.41",
                    "The card's value is too low to send a force by sea.");
}

Spaces Marcher::seaRoutes() const {
    const Spaces ports = game_->controlledPorts(side_);
    const Spaces amphibs = game_->amphibs(side_);
    if (ports.contains(from_))
        return (ports | amphibs) - Spaces{from_};
    return amphibs.contains(from_) ? ports : Spaces{};
}

Refusal Marcher::whyNotSail(PlaceId to, const Spaces& crossings) const {
    if (const Refusal refusal = whyNotPutToSea())
        return refusal;
    if (!crossings.contains(to) && (Spaces{from_, to} - game_->amphibs(side_)).empty())
        return {"6.432", "No naval move joins two Amphib markers."};
    if (!crossings.contains(to))
        return {"6.4",
                "A naval move joins two ports that the side controls, or one of them and an Amphib marker."};
    return whyNotEnter(to);
}

Refusal Marcher::whyNotLand() const {
    const Spaces& beaches = game_->map[from_].landings;
    if (side_ != Side::British || beaches.empty() || !game_->controlledPorts(side_).contains(from_))
        return {"6.431", "A landing starts from a British-controlled port that has a landing arrow."};
    if (game_->read<bool>(game_->tracks.squadrons))
        return {"5.56", "Louisbourg Squadrons bars landings this year."};
    if (const Refusal refusal = whyNotPutToSea())
        return refusal;
    return beaches.where([&](PlaceId to) { return !whyNotEnter(to); }).any() ? allowed
                                                                             : whyNotEnter(beaches.first());
}

Refusal whyUnreachable(const Game& game, PlaceId to) {
    return refuseIf(game.map.all.contains(to) && game.map[to].canoeRoutes.any() &&
                        game.map[to].adjacent.empty(),
                    "2.0", "The arrows lead only out of that space.");
}

Refusal whyHalted(const Game& game) {
    const Mover& mover = game.mover();
    const PlaceId here = game.moverSpace();
    const Side enemy = enemyOf(game.phase().side);
    if (game.inside().contains(mover.force.lead))
        return {"8.22", "Besieged pieces cannot leave."};
    if (mover.route.steps == 0 || mover.infiltrating)
        return allowed;

    const bool fortified = game.fortifications(enemy).contains(here);
    if (mover.foughtIn.contains(here) && game.strongholds(enemy).contains(here) &&
        game.counters.isLoneAuxiliary(game.company()))
        return {"6.712", "An infiltrator caught at a fort or fortress retreats, win or lose."};
    if (mover.foughtIn.contains(mover.reached) && (fortified || mover.halted))
        return {"7.82", "Only an overrun lets a move go on after a battle, and there is none at an enemy "
                        "fortification."};
    if (!game.unbesiegedFortifications(enemy).contains(here) && !game.phase().siegesBegun.contains(here))
        return allowed;
    return mover.avoidedFrom.contains(here)
               ? Refusal{"6.82", "An enemy fortification stops the mover even if its defenders avoid battle."}
               : Refusal{"6.51", "An enemy fortification stops a mover that does not infiltrate it."};
}

} // namespace ww
