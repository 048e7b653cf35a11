#include "procedures/procedures.hpp"

namespace ww {
namespace {

Side homeSide(const Game& game, PlaceId space) {
    return game.map.homeland[Side::French].contains(space) ? Side::French : Side::British;
}

bool canAmbush(const Game& game, PlaceId space, Side side) {
    const Counters& counters = game.counters;
    const Pieces enemies = game.outside(space, enemyOf(side));
    const int auxiliaries = (game.outside(space, side) & counters.auxiliaries).size();
    return !game.map.cultivated.contains(space) && auxiliaries > 0 &&
           auxiliaries >= (enemies & counters.auxiliaries).size() &&
           !enemies.overlaps(counters.lightInfantry) && !game.strongholds(enemyOf(side)).contains(space);
}

} // namespace

void Battle::fields(Archive& archive) {
    archive("space", space)("attacker", attacker)("commander", commander)("came-from", cameFrom)("fallback",
                                                                                                 fallback);
    archive("landing", landing)("attacker-must-leave", attackerMustLeave)("sallied", sallied)("militia",
                                                                                              militia);
    archive(
        "step", step,
        {"militia", "garrison", "attacker-cards", "defender-cards", "fire", "result", "defender-retreat"});
    for (const Side side : bothSides) {
        const std::string who(namesOf(side).at(sdk::slotOf(side)));
        archive(who + "-cards", cardsPlayed[side])(who + "-worth-beating",
                                                   worthBeating[side])(who + "-result", results[side]);
    }
    archive("attacker-won", attackerWon)("defender-retreats", defenderRetreats)("overrun", overrun);
}

Next Battle::run(Game& game) {
    const auto fieldworksPlayed = [&](Side side) {
        return cardsPlayed[side].overlaps(game.cards.copies[Event::Fieldworks]);
    };
    switch (step) {
    case Step::Militia:
    case Step::Garrison: return reinforcements(game).any() ? ask() : act(game, {Verb::Done});
    case Step::AttackerCards: return join(game);
    case Step::DefenderCards:
        if (fieldworksPlayed(attacker))
            game.remove(Marker::Fieldworks, space);
        step = Step::Fire;
        return call(window(game, defender()));
    case Step::Fire:
        if (fieldworksPlayed(defender()) && !game.markers().fieldworks.contains(space))
            game.place(Marker::Fieldworks, space,
                       game.option(Option::FieldworksNeedDefenders) ? seatOf(defender()) : SeatId::None);
        return openFire(game);
    case Step::Result: return decide(game);
    case Step::DefenderRetreat: break;
    }
    if (std::exchange(defenderRetreats, false))
        return call(Retreat::asDefenders(game, defender(), space, game.outside(space, defender()), cameFrom));
    return done();
}

Pieces Battle::reinforcements(const Game& game) const {
    if (step == Step::Garrison)
        return game.at(space, attacker) & game.inside();
    const Side home = homeSide(game, space);
    return game.map[space].department.overlaps(game.markers().raided[enemyOf(home)])
               ? Pieces{}
               : game.militiaFor(space, home);
}

Pieces Battle::fittingCards(const Game& game, Side side) const {
    Pieces fitting = canAmbush(game, space, side) ? game.cards.copies[Event::Ambush] : Pieces{};
    if (game.outside(space, side).overlaps(game.counters.drilled) &&
        game.markers().fieldworks.contains(space) == (side == attacker))
        fitting |= game.cards.copies[Event::Fieldworks];
    return fitting;
}

Response Battle::window(const Game& game, Side side) const {
    const Pieces fitting = fittingCards(game, side);
    const Pieces all = game.cards.copies[Event::Ambush] | game.cards.copies[Event::Fieldworks];
    return {.side = side, .space = space, .fitting = fitting, .barred = all - fitting};
}

Next Battle::join(Game& game) {
    for (const Side side : bothSides) {
        const Pieces units = game.unitsOutside(space, side);
        worthBeating[side] = game.charts.isWorthAPoint(units.size(), units.overlaps(game.counters.regulars));
    }
    game.phase().spent |= game.outside(space, attacker);
    game.log("7.1", "Battle at {}: the {} attack with strength {} against {}.", space, attacker,
             game.strength(game.outside(space, attacker)), game.strength(game.outside(space, defender())));
    step = Step::DefenderCards;
    return call(window(game, attacker));
}

Next Battle::openFire(Game& game) {
    step = Step::Result;
    if (game.unitsOutside(space, attacker).empty() || game.unitsOutside(space, defender()).empty()) {
        game.log(nullptr, "One side has been taken away, so nobody fires.");
        worthBeating = {};
        return again();
    }
    const auto ambushes = [&](Side side) {
        return cardsPlayed[side].overlaps(game.cards.copies[Event::Ambush]);
    };
    Firefight firefight{.space = space, .attacker = attacker, .commander = commander, .landing = landing};
    if (ambushes(attacker) != ambushes(defender()))
        firefight.kind =
            ambushes(attacker) ? Firefight::Kind::AttackerAmbushes : Firefight::Kind::DefenderAmbushes;
    else if (ambushes(attacker))
        game.log("7.56", "The two ambushes cancel.");
    return call(firefight);
}

void Battle::judge(const Game& game, bool attackersStand, bool defendersStand) {
    attackerWon = attackersStand == defendersStand ? results[attacker] > results[defender()] : attackersStand;
    overrun = attackersStand && !defendersStand && results[defender()] == 0 &&
              !game.fortifications(defender()).contains(space);
    defenderRetreats = !attackerMustLeave && (attackerWon || !defendersStand);
}

Next Battle::decide(Game& game) {
    const bool attackersStand = game.unitsOutside(space, attacker).any();
    const bool defendersStand = game.unitsOutside(space, defender()).any();
    judge(game, attackersStand, defendersStand);

    const Side winner = attackerWon ? attacker : defender();
    game.log(overrun ? "7.82" : "7.8",
             overrun ? "The {} overrun the enemy at {}." : "The {} win the battle at {}.", winner, space);
    if (attackersStand == defendersStand && results[attacker] == results[defender()])
        game.log("7.8", "Equal results go to the defender.");
    if (worthBeating[enemyOf(winner)])
        game.score(winner, game.charts.points.battle, "7.81", "the battle");
    if (attackerWon && game.markers().fieldworks.contains(space)) {
        game.remove(Marker::Fieldworks, space);
        game.log("7.55", "The Fieldworks at {} are lost.", space);
    }
    if (const Pieces survivors = militia & game.at(space); survivors.any()) {
        // Only the players' leave brings Militia to a space outside any Department.
        const PlaceId box = game.map[space].militiaBox;
        game.move(survivors, box != PlaceId::None
                                 ? box
                                 : game.map.militiaBoxesOf[game.counters.sideOf(survivors.first())].first());
        game.log("7.91", "Back to their box: {}.", survivors);
    }

    step = Step::DefenderRetreat;
    if (attackerWon && attackersStand && !attackerMustLeave)
        return again();
    if (const Pieces returning = sallied & game.outside(space, attacker); returning.any()) {
        game.setInside(returning, true);
        game.log("8.252", "Back inside at {}: {}.", game.map.fortAt(space), returning);
    }
    return call(Retreat{
        .side = attacker, .space = space, .pieces = game.outside(space, attacker), .routes = fallback});
}

SeatId Battle::actor(const Game& game) const {
    return seatOf(step == Step::Militia ? homeSide(game, space) : attacker);
}

Message Battle::prompt(const Game& game) const {
    return {step == Step::Militia ? "Battle at {}, strength {} against {}. Deploy any Militia from their box."
                                  : "Battle at {}, strength {} against {}. Bring out any of the garrison.",
            space, game.strength(game.outside(space, attacker)),
            game.strength(game.outside(space, defender()))};
}

void Battle::offer(const Game& game, Offers& offers) const {
    const Pieces ready = reinforcements(game);
    if (step == Step::Militia)
        offers.add(Verb::Deploy, ready, {"7.3", "Only Militia from this Department's box can deploy."});
    else
        offers.add(Verb::Join, ready, {"8.251", "Only pieces inside here can join the attack."});
    if (ready.size() > 1)
        offers.add(step == Step::Militia ? Verb::DeployAll : Verb::JoinAll);
    offers.add(Verb::Done);
}

Next Battle::act(Game& game, Action action) {
    if (action.verb == Verb::Done) {
        step = step == Step::Militia ? Step::Garrison : Step::AttackerCards;
        return again();
    }
    const Pieces coming = action.target == ST_NONE ? reinforcements(game) : Pieces{action.piece()};
    if (step == Step::Militia) {
        militia |= coming;
        game.move(coming, space);
        game.log("7.3", "Deployed at {}: {}.", space, coming);
    } else {
        sallied |= coming;
        game.setInside(coming, false);
        game.log("8.251", "Coming out to attack: {}.", coming);
    }
    return again();
}

} // namespace ww
