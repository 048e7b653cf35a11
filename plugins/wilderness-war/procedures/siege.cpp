#include "procedures/procedures.hpp"
#include "rules/supply.hpp"

namespace ww {
namespace {

/// What a siege roll and an assault both need (8.231, 9.11).
Refusal whyNotConductSiege(const Game& game, const char* rule, const char* leaderRule) {
    const Mover& mover = game.mover();
    const PlaceId space = game.moverSpace();
    if (!(game.markers().sieges & game.strongholds(enemyOf(game.phase().side))).contains(space))
        return {rule, "You are not besieging this space."};
    if (mover.route.steps > 0 || game.phase().arrived.contains(mover.force.lead) ||
        game.phase().siegesBegun.contains(space))
        return {rule, "The besiegers must have begun the Action Phase here, and not have moved."};
    return refuseIf(!mover.force.commanded || !mover.force.senior, leaderRule,
                    "The senior leader in the space must be activated, as a force.");
}

enum class Taken : std::uint8_t { Intact, ByStorm };

void takeStronghold(Game& game, PlaceId space, Taken how) {
    const Side captor = game.phase().side;
    game.remove(Marker::Siege, space);
    if (!game.strongholds(enemyOf(captor)).contains(space))
        return;
    const bool fortress = game.map.fortresses.contains(space);
    game.remove(fortress ? Marker::Captured : Marker::Fort, space);
    if (!fortress)
        game.place(Marker::Fort, space, seatOf(captor), how == Taken::Intact ? finishedFace : unfinishedFace);
    else if (!game.map.homeland[captor].contains(space))
        game.place(Marker::Captured, space, seatOf(captor));
    const char* const rule = how == Taken::Intact ? "5.56" : "9.22";
    game.log(rule, how == Taken::Intact ? "{} surrenders to the {}." : "{} falls to the {}.",
             game.map.fortAt(space), captor);
    game.score(captor, strongholdValue(game, space), rule, fortress ? "the fortress" : "the fort");
}

} // namespace

int assaultLevel(const Position& position, PlaceId space) {
    const auto& limits = position.charts.limits;
    return position.map.fortresses.contains(space) ? limits.fortressAssaultLevel : limits.fortAssaultLevel;
}

int strongholdValue(const Position& position, PlaceId space) {
    return position.map.fortresses.contains(space) ? position.charts.points.fortress
                                                   : position.charts.points.fort;
}

Refusal whyNotSiegeRoll(const Game& game) {
    if (const Refusal refusal = whyNotConductSiege(game, "8.231", "8.231"))
        return refusal;
    const Side side = game.phase().side;
    const PlaceId space = game.moverSpace();
    if ((game.phase().siegeRolls | game.phase().assaults).contains(space))
        return {"8.231", "A space has one siege roll in an Action Phase, before any assault."};
    if (!(game.at(space, side) - game.phase().arrived).overlaps(game.counters.drilled))
        return {"8.231", "A siege roll needs Drilled Troops who began the Action Phase here."};
    return refuseIf(inSupply(game, side, {space}).empty(), "12.3", "The besiegers are out of supply.");
}

Refusal whyNotAssault(const Game& game) {
    if (const Refusal refusal = whyNotConductSiege(game, "9.1", "9.11"))
        return refusal;
    const PlaceId space = game.moverSpace();
    if (game.phase().assaults.contains(space))
        return {"9.1", "A space has one assault in an Action Phase."};
    return refuseIf(game.siegeLevel(space) < assaultLevel(game, space), "8.24",
                    "The siege level is too low for an assault.");
}

Next CoehornsWindow::run(Game& game) {
    const auto nth = [&](int asked) { return asked == 1 ? game.phase().side : enemyOf(game.phase().side); };
    if (played) {
        game.phase().coehornsAt = space;
        game.phase().coehornsBy = nth(sidesAsked);
    }
    if (game.phase().coehornsAt == space || sidesAsked == 2)
        return done();
    const Side side = nth(++sidesAsked);
    return call(
        windowFor(game, Event::Coehorns, side, space, game.at(space, side).overlaps(game.counters.regulars)));
}

Next SiegeRoll::run(Game& game) {
    switch (step) {
    case Step::Coehorns:
        game.phase().siegeRolls.insert(space);
        game.log("8.231", "The {} press the siege of {}.", game.phase().side, game.map.fortAt(space));
        step = Step::Summons;
        return call(CoehornsWindow{space});
    case Step::Summons:
        step = game.siegeLevel(space) < game.map[space].surrenderLevel ? Step::Roll : Step::Offer;
        return call(windowFor(game, Event::Surrender, game.phase().side, space, step == Step::Offer));
    case Step::Offer:
        step = Step::Roll;
        if (surrendered || !game.option(Option::BesiegedSurrender))
            return again();
        return call(windowFor(game, Event::Surrender, enemyOf(game.phase().side), space));
    case Step::Roll:
        if (surrendered)
            return become(Surrender{space});
        roll(game);
        step = Step::Decide;
        return again();
    case Step::Decide: break;
    }
    return tally(*this, game).count() > 1 ? ask() : done();
}

sdk::Modifiers SiegeRoll::modifiers(const Game& game) const {
    const Side side = game.phase().side;
    const Counters& counters = game.counters;
    const int coehorns = game.charts.modifiers.coehorns;
    return sdk::Modifiers()
        .add(counters.tacticsOf(game.mover().force.lead), "Tactics", "8.231")
        .add(-counters.tacticsOf(counters.senior(game.at(space, enemyOf(side)))), "defender's Tactics",
             "8.231")
        .addIf(game.phase().hasCoehorns(side, space), coehorns, "Coehorns", "8.231")
        .addIf(game.phase().hasCoehorns(enemyOf(side), space), -coehorns, "defender's Coehorns", "8.231")
        .add(game.map[space].siegeModifier, "strength of the place", "8.231");
}

void SiegeRoll::roll(Game& game) const {
    const Side side = game.phase().side;
    sdk::Roll dice = game.roll("siege", side);
    dice.add(modifiers(game));
    const int rise = game.host().result("siege", seatOf(side), game.charts.siege.result(dice.total()));
    const int level = levelAfter(game, rise);
    game.turn(game.marker(Marker::Siege, space), level);
    dice.log([&] {
        return sdk::RollStory{.rule = "8.231",
                              .line = {"Siege roll at {}: {}. Result +{}: the siege is at level {}.",
                                       game.map.fortAt(space), dice, rise, level},
                              .title = {"Siege of {}", game.map.fortAt(space)},
                              .result = {"up {}, to level {}", rise, level},
                              .cell = game.charts.siege.cell(dice.total()),
                              .pieces = game.at(space, side)};
    });
}

Message SiegeRoll::prompt(const Game& game) const {
    const Side side = game.phase().side;
    return {"The siege of {} is at level {}. Assault with strength {} against {}, or wait.",
            game.map.fortAt(space), game.siegeLevel(space), game.strength(game.at(space, side)),
            game.strength(game.at(space, enemyOf(side)))};
}

void SiegeRoll::offer(const Game& game, Offers& offers) const {
    if (game.moverSpace() == space)
        offers.add(Verb::Assault, whyNotAssault(game));
    offers.add(Verb::Siege, {"8.231", "A space has one siege roll in an Action Phase, before any assault."});
    offers.add(Verb::Done);
}

Next SiegeRoll::act(Game& /*game*/, Action action) const {
    if (action.verb == Verb::Siege)
        return become(SiegeRoll{space});
    return action.verb == Verb::Assault ? Next(become(Assault{space})) : done();
}

Next Assault::run(Game& game) {
    const Side side = game.phase().side;
    switch (step) {
    case Step::Coehorns:
        game.phase().assaults.insert(space);
        game.phase().spent |= game.at(space, side);
        game.phase().contested = space;
        game.log("9.1", "The {} assault {}.", side, game.map.fortAt(space));
        step = Step::Fire;
        return call(CoehornsWindow{space});
    case Step::Fire:
        step = Step::Result;
        return call(Firefight{.kind = Firefight::Kind::Assault,
                              .space = space,
                              .attacker = side,
                              .commander = game.mover().force.lead});
    case Step::Result:
        if (!carried) {
            game.log("9.21", "The assault on {} fails.", game.map.fortAt(space));
            break;
        }
        game.eliminate(game.at(space, enemyOf(side)), "9.22");
        game.remove(Marker::Fieldworks, space);
        takeStronghold(game, space, Taken::ByStorm);
        step = Step::Finish;
        return call(Massacre{space});
    case Step::Finish: break;
    }
    return endContest(game);
}

Next Surrender::run(Game& game) {
    const Pieces garrison = game.at(space, enemyOf(game.phase().side));
    if (step == Step::Finish)
        return endContest(game);
    if (step == Step::Take) {
        step = Step::Evacuate;
        game.phase().contested = space;
        game.phase().spent |= game.at(space, game.phase().side); // the captors do not move
        takeStronghold(game, space, Taken::Intact);
        game.setInside(garrison, false);
        return again();
    }
    if (garrison.any() && tally(*this, game).count() > 0)
        return askUnlessForced(*this, game);
    game.eliminate(garrison, "5.56");
    step = Step::Finish;
    return call(Massacre{space});
}

Message Surrender::prompt(const Game& game) const {
    return {"{} has surrendered. Choose where its garrison goes.", game.map.fortAt(space),
            game.at(space, enemyOf(game.phase().side))};
}

void Surrender::offer(const Game& game, Offers& offers) const {
    const PlaceId from = game.map[space].refugeFrom != PlaceId::None ? game.map[space].refugeFrom : space;
    offers.add(Verb::Withdraw, game.closestFortifications(from, enemyOf(game.phase().side)) - Spaces{space},
               {"5.56", "The garrison goes to the closest unbesieged friendly fortification."});
}

Next Surrender::act(Game& game, Action action) const {
    const Pieces garrison = game.at(space, enemyOf(game.phase().side));
    game.move(garrison, action.place());
    game.log("5.56", "The garrison marches out to {}: {}.", action.place(), garrison);
    return again();
}

Next Massacre::run(Game& game) {
    const Side victim = enemyOf(game.phase().side);
    const Pieces captors = game.at(space, game.phase().side);
    if (!asked && captors.overlaps(game.counters.indians) && captors.overlaps(game.counters.drilled)) {
        // Everything that the capture is worth is scored first.
        if (std::exchange(game.phase().contested, PlaceId::None) != PlaceId::None)
            return call(StandingChecks{});
        asked = true;
        return call(windowFor(game, Event::Massacre, victim, space));
    }
    if (played) {
        game.eliminate(captors & game.counters.indians, "5.56");
        game.score(victim, game.charts.points.massacre, "5.56", "the massacre");
    }
    return done();
}

} // namespace ww
