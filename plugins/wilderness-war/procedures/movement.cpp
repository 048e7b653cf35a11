#include "procedures/procedures.hpp"
#include "rules/force.hpp"
#include "rules/moments.hpp"
#include "rules/route.hpp"

namespace ww {
namespace {

constexpr Refusal notConnected{"2.0", "No connection or outbound arrow leads there from here."};

bool isBesieged(const Game& game) {
    return game.inside().contains(game.mover().force.lead);
}

Refusal whyNotTogether(const Game& game, const Pieces& pieces) {
    const Force& force = game.mover().force;
    return force.commanded && !force.excused ? whyNotForce(game.counters, force.lead, pieces) : allowed;
}

/// A sortie (8.25), or a fight with an enemy whom an edit has put in the same space.
Refusal whyNotAttack(const Game& game) {
    if (game.mover().infiltrating || !game.hostileTo(game.phase().side).contains(game.moverSpace()))
        return {"7.1", "There is no enemy here to attack."};
    return refuseIf(!game.company().overlaps(game.counters.units), "8.25",
                    "An attack needs an activated unit.");
}

/// The mover's own responses need no pause: they are offered with its first step.
Refusal whyNotOwnResponse(const Game& game, PieceId card) {
    if (!game.cards.eventOpenTo[game.phase().side].contains(card))
        return {"5.12", "That is the other side's event."};
    const Event event = game.cards[card].event;
    if (const Refusal refusal = event == Event::Surrender ? whyNotSiegeRoll(game) : allowed)
        return refusal;
    if (event != Event::AmphibiousLanding && event != Event::GeorgeCroghan)
        return {"5.56", momentOf(event)};
    if (game.mover().route.steps > 0)
        return {"5.56", "That card is played before the first step."};
    if (event == Event::AmphibiousLanding)
        return Marcher(game, game.company()).whyNotLand();
    return refuseIf(game.mover().croghan || !game.company().overlaps(game.counters.drilled), "5.56",
                    "George Croghan guides only Drilled Troops.");
}

void offerSteps(const Game& game, Offers& offers) {
    const Side side = game.phase().side;
    const Pieces company = game.company();
    const Marcher marcher(game, company);
    const Refusal illegalForce = whyNotTogether(game, company);
    const auto checking = [&](Refusal (Marcher::*test)(PlaceId) const) {
        return [&, test](PlaceId to) { return illegalForce ? illegalForce : (marcher.*test)(to); };
    };
    if (game.mover().landing) {
        offers.add(Verb::Land, game.map[game.moverSpace()].landings, {"6.43", "A landing follows an arrow."},
                   checking(&Marcher::whyNotEnter));
        return;
    }

    offers.add(Verb::Move, marcher.neighbours(), notConnected, checking(&Marcher::whyNotMove));
    offers.add(Verb::Infiltrate, marcher.neighbours(), notConnected, checking(&Marcher::whyNotInfiltrate));
    if (const Spaces harbours = game.map.ports | game.amphibs(side); harbours.contains(game.moverSpace())) {
        const Spaces crossings = marcher.seaRoutes();
        offers.add(Verb::Sail, harbours, {"6.4", "That is not a port."}, [&](PlaceId to) {
            return illegalForce ? illegalForce : marcher.whyNotSail(to, crossings);
        });
    }
}

/// Put only if the player insists on going further.
void offerAfterHalt(const Game& game, Offers& offers) {
    const Refusal halted = whyHalted(game);
    const Marcher marcher(game, game.company());
    constexpr Refusal over{"5.31", "That move is over."};
    offers.add(Verb::Move, marcher.neighbours(), halted ? halted : notConnected, [&](PlaceId to) {
        const Refusal refusal = halted ? halted : marcher.whyNotMove(to);
        return refusal ? refusal : over;
    });
    if (game.markers().sieges.contains(game.moverSpace())) {
        offers.add(Verb::Siege, whyNotSiegeRoll(game) ? whyNotSiegeRoll(game) : over);
        offers.add(Verb::Assault, whyNotAssault(game) ? whyNotAssault(game) : over);
    }
    offers.add(Verb::Stop);
}

bool hasStep(const Game& game) {
    Offers steps(1);
    offerSteps(game, steps);
    return steps.count() > 0;
}

Refusal whyNotStop(const Game& game) {
    const Spaces barred = game.strongholds(enemyOf(game.phase().side)) - game.markers().sieges;
    return refuseIf(game.mover().infiltrating && barred.contains(game.moverSpace()) && hasStep(game), "6.64",
                    "An infiltrator cannot halt at an unbesieged fort or fortress.");
}

void offerSiegeWork(const Game& game, Offers& offers) {
    offers.add(Verb::Siege, whyNotSiegeRoll(game));
    offers.add(Verb::Assault, whyNotAssault(game));
}

bool hasSiegeWork(const Game& game) {
    return !whyNotSiegeRoll(game) || !whyNotAssault(game);
}

/// From public facts alone, so that a pause does not show a Landing card.
bool canGoOn(const Game& game) {
    const Mover& mover = game.mover();
    if (const bool free = hasStep(game); free || mover.landing)
        return free;
    const bool dropMayHelp = game.company().size() > 1 && Marcher(game, {mover.force.lead}).canStepAnywhere();
    const bool mayLand = !Marcher(game, game.company()).whyNotLand() &&
                         mayRespond(game, game.phase().side, game.cards.copies[Event::AmphibiousLanding]);
    return dropMayHelp || mayLand || mover.infiltrating || !whyNotAttack(game) ||
           (mover.foulWeather && hasSiegeWork(game));
}

Next finish(Game& game) {
    const Mover& mover = game.mover();
    return become(Raids{(mover.force.pieces | mover.dropped) & game.counters.auxiliaries});
}

Next stepTo(Game& game, PlaceId to, EnterSpace::Way way) {
    Mover& mover = game.mover();
    mover.force.pieces = game.company();
    mover.route = way == EnterSpace::Way::BySea ? seaRoute : Marcher(game, mover.force.pieces).routeTo(to);
    mover.halted = way == EnterSpace::Way::BySea;
    return call(EnterSpace{.space = to, .way = way});
}

Next attackHere(Game& game) {
    const PlaceId space = game.moverSpace();
    const Pieces sallied = game.company() & game.inside();
    game.mover().halted = sallied.any(); // 8.25: a sortie is the whole activation
    game.phase().contested = space;
    game.setInside(sallied, false);
    if (sallied.any())
        game.log("8.25", "The {} sally out of {}.", game.phase().side, game.map.fortAt(space));
    return call(EnterSpace{.space = space, .step = EnterSpace::Step::Halt, .sallied = sallied});
}

} // namespace

Next Move::run(Game& game) {
    Mover& mover = game.mover();
    if (weatherPlayed && !mover.foulWeather)
        game.log("5.56", "{} can go {} spaces at most, and not by sea.", mover.force.lead,
                 game.charts.limits.foulWeatherAllowance);
    mover.foulWeather = weatherPlayed;
    if (mover.halted || game.moverSpace() == PlaceId::None || (isBesieged(game) && whyNotAttack(game))) {
        // An infiltrator taken off the map by hand leaves its space to be checked.
        if (std::exchange(game.phase().contested, PlaceId::None) != PlaceId::None)
            return call(StandingChecks{});
        return finish(game);
    }
    if (isBesieged(game) || (step == Step::Start && hasSiegeWork(game)))
        return ask();
    if (step != Step::Moving) {
        step = Step::Moving;
        return call(windowFor(game, Event::FoulWeather, enemyOf(game.phase().side), game.moverSpace()));
    }
    mover.halted = !canGoOn(game);
    if (mover.halted)
        return again();
    return mover.landing ? askUnlessForced(*this, game) : ask();
}

Message Move::prompt(const Game& game) const {
    const Mover& mover = game.mover();
    const PieceId lead = mover.force.lead;
    const PlaceId here = game.moverSpace();
    const Pieces company = game.company();
    if (isBesieged(game))
        return {"{} is besieged in {}, and may attack the besiegers.", lead, game.map.fortAt(here), company};
    if (step == Step::Start)
        return {"{} may press the siege of {}, or move.", lead, game.map.fortAt(here), company};
    if (mover.landing)
        return {"Choose where {} lands from {}.", lead, here, company};
    const Marcher marcher(game, company);
    return {mover.infiltrating ? "{} is infiltrating {}. Spaces left: {} by land, {} by boat."
                               : "Move {} from {}. Spaces left: {} by land, {} by boat.",
            lead,
            here,
            marcher.leftByLand(),
            marcher.leftByBoat(),
            company};
}

void Move::offer(const Game& game, Offers& offers) const {
    const Mover& mover = game.mover();
    const Side side = game.phase().side;
    if (game.moverSpace() == PlaceId::None)
        return;
    if (mover.halted)
        return offerAfterHalt(game, offers);
    if (isBesieged(game)) {
        offers.add(Verb::Move, Spaces{}, {"8.22", "Besieged pieces cannot leave."});
    } else if (step == Step::Start) {
        offerSiegeWork(game, offers);
        offers.add(Verb::March);
    } else if (mover.landing) {
        return offerSteps(game, offers);
    } else {
        offerSteps(game, offers);
        const Pieces company = game.company();
        offers.add(Verb::Drop, company - Pieces{mover.force.lead},
                   {"6.1", "Only a unit or a subordinate of the force can be left behind."},
                   [&](PieceId piece) {
                       if (mover.infiltrating)
                           return Refusal{"6.6", "Nobody can be left in a space being infiltrated."};
                       return game.counters.leaders.contains(piece)
                                  ? whyNotTogether(game, company - Pieces{piece})
                                  : allowed;
                   });
        offers.add(Verb::Respond, game.cards.responses & game.hand(side),
                   {"5.56", "That card cannot be played at this moment."},
                   [&](PieceId card) { return whyNotOwnResponse(game, card); });
        // Foul Weather lets a besieger change his mind. Otherwise this only explains a refusal.
        if (mover.foulWeather || !hasSiegeWork(game))
            offerSiegeWork(game, offers);
    }
    offers.add(Verb::Attack, whyNotAttack(game));
    offers.add(Verb::Stop, whyNotStop(game));
    if (!mover.infiltrating)
        offers.add(Verb::Demolish, whyNotDemolish(game, side));
}

bool Move::fits(const Game& game, Action action) {
    const Pieces own = game.cards.copies[Event::GeorgeCroghan] | game.cards.copies[Event::AmphibiousLanding];
    return action.verb != Verb::Respond || own.contains(action.piece());
}

Next Move::act(Game& game, Action action) {
    using enum EnterSpace::Way;
    Mover& mover = game.mover();
    const PlaceId here = game.moverSpace();
    switch (action.verb) {
    case Verb::Move: return stepTo(game, action.place(), Overland);
    case Verb::Infiltrate: return stepTo(game, action.place(), Infiltrating);
    case Verb::Sail:
    case Verb::Land: return stepTo(game, action.place(), BySea);
    case Verb::Attack: return attackHere(game);
    case Verb::Siege: return become(SiegeRoll{here});
    case Verb::Assault: return become(Assault{here});
    case Verb::Demolish: return call(Demolition{game.phase().side});
    case Verb::March: step = Step::Weather; return again();
    case Verb::Drop:
        mover.force.pieces.erase(action.piece());
        mover.dropped.insert(action.piece());
        game.log("6.1", "{} is left at {}.", action.piece(), here);
        return again();
    case Verb::Respond:
        playResponse(game, game.phase().side, action.piece());
        (game.cards[action.piece()].event == Event::GeorgeCroghan ? mover.croghan : mover.landing) = true;
        return again();
    case Verb::Stop:
        if (std::exchange(mover.infiltrating, false))
            return attackHere(game);
        mover.halted = true;
        game.noteDemolitionDeclined();
        return again();
    default: neverOffered();
    }
}

} // namespace ww
