#include "procedures/procedures.hpp"
#include "rules/supply.hpp"

namespace ww {
namespace {

struct Demolishable {
    Demolishable(const Game& game, Side side)
        : stockades(game.markers().stockades[side]),
          forts(game.markers().forts[side] - game.markers().sieges),
          unfinishedForts(game.markers().unfinishedForts[side]) {
        const Spaces ownGround =
            (game.fortifications(side) | game.map.homeland[side]) - game.withUnits(enemyOf(side));
        fieldworks = game.markers().fieldworks & (game.withUnitsOutside(side) | ownGround);
    }

    Spaces stockades;
    Spaces forts;
    Spaces unfinishedForts;
    Spaces fieldworks;
};

} // namespace

void Construction::offerSites(const Game& game, Offers& offers) const {
    const Side side = game.phase().side;
    const Markers& markers = game.markers();
    const Spaces& crews = game.withDrilled(side);
    const Spaces fortified = game.fortifications(side) | game.fortifications(enemyOf(side));
    // Tracing supply is the dearest test, so it is left out wherever it could not matter.
    const Spaces supplied = inSupply(game, side,
                                     forts ? crews - (game.strongholds() - markers.unfinishedForts[side])
                                           : crews - fortified - game.map.homeland[side]);
    const auto whyNotWork = [&](PlaceId space) {
        if (markers.sieges.contains(space))
            return Refusal{"5.43", "Nothing can be built in a siege."};
        return refuseIf(!supplied.contains(space), "12.3", "The Drilled Troops there are out of supply.");
    };

    if (!forts) {
        offers.add(Verb::Stockade, crews | game.map.homeland[side],
                   {"5.41", "A stockade needs a Drilled unit, or one of your own cultivated spaces."},
                   [&](PlaceId space) {
                       if (fortified.contains(space))
                           return Refusal{"5.43", "The space is already fortified."};
                       if (game.withUnits(enemyOf(side)).contains(space))
                           return Refusal{"5.41", "There is an enemy unit in the space."};
                       return game.map.homeland[side].contains(space) ? allowed : whyNotWork(space);
                   });
        return;
    }
    constexpr Refusal noCrew{"5.42", "Work on a fort needs a Drilled unit in its space."};
    const Spaces taken = game.strongholds() | either(markers.unfinishedForts);
    offers.add(Verb::StartFort, crews, noCrew, [&](PlaceId space) {
        return taken.contains(space) ? Refusal{"5.42", "The space already has a fort or fortress."}
                                     : whyNotWork(space);
    });
    offers.add(Verb::FinishFort, crews, noCrew, [&](PlaceId space) {
        if (!markers.unfinishedForts[side].contains(space))
            return Refusal{"5.42", "You have no fort under construction there."};
        return started.contains(space)
                   ? Refusal{"5.42", "A fort cannot be started and finished with one card."}
                   : whyNotWork(space);
    });
}

Next Construction::run(Game& game) const {
    Offers sites(1);
    if (points > 0)
        offerSites(game, sites);
    return sites.count() > 0 ? ask() : done();
}

Message Construction::prompt(const Game& /*game*/) const {
    return {forts ? "Start or finish a fort. Points left: {}; \"Done\" gives them up."
                  : "Choose where to build a stockade. Points left: {}; \"Done\" gives them up.",
            points};
}

void Construction::offer(const Game& game, Offers& offers) const {
    if (points > 0)
        offerSites(game, offers);
    else // put only if the player insists on building more
        for (const Verb verb :
             forts ? std::vector{Verb::StartFort, Verb::FinishFort} : std::vector{Verb::Stockade})
            offers.add(verb, Spaces{}, {"5.4", "The card's value is spent."});
    offers.add(Verb::Done);
    offers.add(Verb::Demolish, whyNotDemolish(game, game.phase().side));
}

Next Construction::act(Game& game, Action action) {
    const Side side = game.phase().side;
    const PlaceId space = action.place();
    switch (action.verb) {
    case Verb::Stockade:
        game.place(Marker::Stockade, space, seatOf(side));
        game.log("5.41", "A stockade is built at {}.", game.map.fortAt(space));
        break;
    case Verb::StartFort:
        game.place(Marker::Fort, space, seatOf(side), unfinishedFace);
        started.insert(space);
        game.log("5.42", "A fort is started at {}.", game.map.fortAt(space));
        break;
    case Verb::FinishFort:
        game.remove(Marker::Stockade, space);
        if (const PieceId works = game.marker(Marker::Fort, space, seatOf(side)); works != PieceId::None)
            game.turn(works, finishedFace);
        else
            game.place(Marker::Fort, space, seatOf(side));
        game.log("5.42", "The fort at {} is finished.", game.map.fortAt(space));
        break;
    case Verb::Demolish: return call(Demolition{side});
    case Verb::Done: game.noteDemolitionDeclined(); return done();
    default: neverOffered();
    }
    --points;
    return call(StandingChecks{});
}

Refusal whyNotDemolish(const Game& game, Side side) {
    const Demolishable works(game, side);
    return refuseIf((works.stockades | works.forts | works.unfinishedForts | works.fieldworks).empty(),
                    "5.46", "You have nothing that can be demolished.");
}

Next Demolition::run(Game& /*game*/) {
    return ask();
}

Message Demolition::prompt(const Game& game) {
    return {"Choose what to demolish. A finished fort costs you {} VP; the rest is free.",
            game.charts.points.demolition};
}

void Demolition::offer(const Game& game, Offers& offers) const {
    const Demolishable works(game, side);
    offers.add(Verb::DemolishStockade, works.stockades, {"5.46", "You have no stockade there."});
    offers.add(Verb::DemolishFort, works.forts | works.unfinishedForts,
               {"5.46", "You have no unbesieged fort there."});
    offers.add(Verb::RemoveFieldworks, works.fieldworks,
               {"5.46", "There are no Fieldworks there on ground that you hold."});
    offers.add(Verb::Cancel);
}

Next Demolition::act(Game& game, Action action) const {
    if (action.verb == Verb::Cancel)
        return done();
    const PlaceId space = action.place();
    if (action.verb == Verb::DemolishStockade) {
        game.remove(Marker::Stockade, space, seatOf(side));
        game.log("5.46", "The {} demolish their stockade at {}.", side, game.map.fortAt(space));
    } else if (action.verb == Verb::RemoveFieldworks) {
        game.remove(Marker::Fieldworks, space);
        game.log("5.46", "The {} remove the Fieldworks at {}.", side, space);
    } else {
        const bool finished = game.markers().forts[side].contains(space);
        game.remove(Marker::Fort, space, seatOf(side));
        game.log("5.46", "The {} demolish their {} at {}.", side, finished ? "fort" : "unfinished fort",
                 game.map.fortAt(space));
        if (finished)
            game.score(enemyOf(side), game.charts.points.demolition, "5.46", "the demolition");
    }
    return become(StandingChecks{});
}

} // namespace ww
