#include "procedures/procedures.hpp"

namespace ww {

Battle moversBattle(const Game& game, PlaceId space) {
    const Mover& mover = game.mover();
    const PlaceId entry = mover.entryTo(space);
    // An arrow is no way back. A mover put here by hand has no way it came, and may take any.
    Spaces fallback = game.map[space].adjacent;
    if (entry != PlaceId::None)
        fallback = game.map[entry].canoeRoutes.contains(space) ? Spaces{} : Spaces{entry};
    return {.space = space,
            .attacker = game.phase().side,
            .commander = mover.force.commander(),
            .cameFrom = entry,
            .fallback = fallback,
            .landing = mover.landing};
}

Next EnterSpace::run(Game& game) {
    using enum Step;
    switch (step) {
    case Declare: step = Arrive; return declare(game);
    case Arrive: step = Intercept; return turnedBack ? turnBack(game) : arrive(game);
    case Intercept:
        step = Halt;
        return call(
            Interception{.space = space, .infiltrating = way == Way::Infiltrating, .covered = covered});
    case Halt: step = Avoid; return halt(game);
    case Avoid:
        step = Fight;
        return game.withUnitsOutside(enemyOf(game.phase().side)).contains(space)
                   ? Next(call(Avoidance{.space = space}))
                   : again();
    case Fight: step = Hold; return fight(game);
    case Hold: step = Capture; return hold(game);
    case Capture: step = Finish; return capture(game);
    case Finish: break;
    }
    game.mover().halted |= fought && !overran;
    return endContest(game);
}

void EnterSpace::returned(const Battle& battle) {
    fought = true;
    repulsed = !battle.attackerWon || battle.attackerMustLeave;
    overran = battle.overrun;
}

Next EnterSpace::declare(Game& game) const {
    const Side enemy = enemyOf(game.phase().side);
    const Spaces guarded = game.option(Option::SchoonerNeedsUnbesieged) ? game.unbesiegedFortifications(enemy)
                                                                        : game.fortifications(enemy);
    if (way != Way::BySea && game.map[space].byLakeshore.contains(game.moverSpace()) &&
        guarded.contains(space))
        return call(windowFor(game, Event::LakeSchooner, enemy, space));
    return again();
}

Next EnterSpace::turnBack(Game& game) const {
    game.log("5.56", "{} is turned back from {}.", game.mover().force.lead, space);
    if (std::exchange(game.mover().infiltrating, false))
        game.eliminate(game.company(), "6.63");
    game.mover().halted = true;
    return endContest(game);
}

Next EnterSpace::arrive(Game& game) {
    const Side side = game.phase().side;
    Mover& mover = game.mover();
    const PlaceId from = game.moverSpace();
    if (from == PlaceId::None)
        return done();
    const Pieces company = game.company();
    covered = (game.withUnitsOutside(side) | game.unbesiegedFortifications(side)).contains(space);

    mover.cameFrom = from;
    mover.reached = space;
    mover.infiltrating = false;
    game.phase().contested = space;
    game.phase().arrived |= company;
    game.move(company, space);
    if (mover.landing) {
        if (!game.markers().amphibs.contains(space))
            game.place(Marker::Amphib, space, seatOf(side));
        game.log("6.43", "{} lands at {}.", mover.force.lead, space);
    } else if (way == Way::Overland) {
        game.log(nullptr,
                 mover.route.byBoat && !mover.route.byLand ? "By boat: {} moves to {}." : "{} moves to {}.",
                 mover.force.lead, space);
    } else {
        game.log(way == Way::BySea ? "6.4" : "6.6",
                 way == Way::BySea ? "{} sails to {}." : "{} infiltrates {}.", mover.force.lead, space);
    }
    return call(StandingChecks{});
}

Next EnterSpace::halt(Game& game) const {
    if (way == Way::Infiltrating && interceptors.empty()) {
        game.mover().infiltrating = true;
        return done();
    }
    const Side enemy = enemyOf(game.phase().side);
    const bool canShelter = (game.strongholds(enemy) - game.markers().sieges).contains(space);
    // Leaders with no unit get the same choice when they retreat.
    if (canShelter && game.unitsOutside(space, enemy).any() &&
        game.unitsOutside(space, game.phase().side).any())
        return call(Shelter{enemy, space, interceptors});
    return again();
}

Next EnterSpace::fight(Game& game) const {
    const Side side = game.phase().side;
    if (game.unitsOutside(space, side).empty() || game.unitsOutside(space, enemyOf(side)).empty())
        return again();
    game.mover().foughtIn.insert(space);
    Battle battle = moversBattle(game, space);
    battle.sallied = sallied;
    battle.attackerMustLeave = way == Way::Infiltrating && game.strongholds(enemyOf(side)).contains(space);
    return call(battle);
}

Next EnterSpace::hold(Game& game) {
    const Side side = game.phase().side;
    const Side enemy = enemyOf(side);
    if (repulsed || game.unitsOutside(space, side).empty()) {
        step = Step::Finish;
        return again();
    }
    game.mover().halted |= game.unbesiegedFortifications(enemy).contains(space);
    if (!game.withLeadersOutside(enemy).contains(space))
        return again();
    game.log("6.53", "Leaders alone cannot stay with the enemy at {}.", space);
    return call(Retreat::asDefenders(game, enemy, space, game.outside(space, enemy) & game.counters.leaders,
                                     game.mover().entryTo(space)));
}

Next EnterSpace::capture(Game& game) const {
    const Side side = game.phase().side;
    if (!game.markers().stockades[enemyOf(side)].contains(space) ||
        !game.outside(space, side).overlaps(game.counters.drilled))
        return again();
    game.remove(Marker::Stockade, space);
    if (!fought)
        game.place(Marker::Stockade, space, seatOf(side));
    game.log("5.45", "The {} {} the stockade at {}.", side, fought ? "destroy" : "capture",
             game.map.fortAt(space));
    game.score(side, game.charts.points.stockade, "5.45", "the stockade");
    return fought && game.option(Option::MassacreNeedsCapture) ? Next(again()) : call(Massacre{space});
}

} // namespace ww
