#include "procedures/procedures.hpp"
#include "rules/force.hpp"

namespace ww {
namespace {

constexpr Refusal notAvailable{"5.31", "Choose one of your own pieces on the map that is not yet activated."};

} // namespace

Pieces Muster::withCommander(const Game& game) const {
    if (!game.onMap().contains(commander))
        return {};
    const Pieces sameSideOfTheWall =
        game.inside().contains(commander) ? game.inside() : game.counters.all - game.inside();
    return (pool | Pieces{commander}) & game.at(game.where(commander), game.counters.sideOf(commander)) &
           sameSideOfTheWall;
}

Refusal Muster::whyNot(const Game& game, const Pieces& all) const {
    const Pieces force = all - excused;
    if (loneAuxiliaryOnly && force.overlaps(game.counters.units) && !game.counters.isLoneAuxiliary(force))
        return {"6.721", "In wilderness or mountains, only a lone Auxiliary can intercept a lone Auxiliary."};
    return whyNotForce(game.counters, commander, force);
}

Pieces Muster::everyone(const Game& game) const {
    const Pieces present = withCommander(game);
    const Pieces staff = fullStaff(game.counters, commander, present);
    return staff | (present & game.counters.units).where([&](PieceId unit) {
        return !whyNot(game, staff | Pieces{unit});
    });
}

Next Muster::run(Game& game) {
    const Pieces present = withCommander(game);
    chosen = (chosen | Pieces{commander}) & present;
    if (present.empty() || (needsUnit && !canFindUnit(game))) {
        chosen = {};
        return done();
    }
    return askUnlessForced(*this, game);
}

Message Muster::prompt(const Game& game) const {
    const Pieces units = chosen & game.counters.units;
    return {"Choose who goes with {}. Units so far: {} of {}, strength {}.",
            commander,
            (units - game.counters.needingLeader).size(),
            commandLimit(game.counters, chosen),
            game.strength(units),
            chosen};
}

void Muster::offer(const Game& game, Offers& offers) const {
    const Pieces present = withCommander(game);
    const Pieces force = chosen & present;
    if (present.empty())
        return;
    offers.add(Verb::Add, present - force,
               {"5.34", "A force is formed from free pieces in its commander's space."},
               [&](PieceId piece) { return whyNot(game, force | Pieces{piece}); });
    if (const Pieces all = offers.concerns(Verb::AddAll) ? everyone(game) : Pieces{};
        (all - force).size() > 1)
        offers.add(Verb::AddAll, whyNot(game, all));
    // A change of mind never keeps open a muster that would have closed by itself.
    if (!offers.empty())
        offers.add(Verb::LeaveOut, force - Pieces{commander},
                   {"5.34", "That is not one of those who were added."},
                   [&](PieceId piece) { return whyNot(game, force - Pieces{piece}); });
    offers.add(Verb::Done, refuseIf(needsUnit && !force.overlaps(game.counters.units), "6.72",
                                    "Leaders alone cannot react: add a unit."));
}

Next Muster::act(Game& game, Action action) {
    if (action.verb == Verb::Done) {
        chosen &= withCommander(game);
        return done();
    }
    if (action.verb == Verb::LeaveOut) {
        chosen -= Pieces{action.piece()};
        return again();
    }
    const Pieces added = (action.verb == Verb::AddAll ? everyone(game) : Pieces{action.piece()}) - chosen;
    chosen |= added;
    if (action.waived) {
        pool |= added;
        excused |= added;
    }
    return again();
}

Pieces Activation::unnamed(const Game& game) const {
    return game.onMap(game.phase().side) - game.counters.militia - singles - forces[0].pieces -
           forces[1].pieces;
}

Pieces Activation::named(const Game& game) const {
    return (singles | Pieces{forces[0].lead, forces[1].lead}) & game.onMap();
}

void Activation::offerSingles(const Game& game, Offers& offers, const Pieces& free) const {
    const Counters& counters = game.counters;
    const int left = (2 * value) - halfPoints(counters, singles);
    const Pieces alone = singles.overlaps(counters.drilled) ? counters.all : counters.drilled;
    const bool first = singles.empty();
    offers.add(Verb::Single, free, notAvailable, [&](PieceId piece) {
        if (alone.contains(piece))
            return refuseIf(!first, "5.32", "A Drilled unit activated singly takes the whole card.");
        return refuseIf(halfPoints(counters, {piece}) > left, "5.32",
                        "The card's value does not stretch to that piece.");
    });
}

void Activation::offerNames(const Game& game, Offers& offers) const {
    const bool forceNamed = forces[0].lead != PieceId::None;
    const Pieces free = unnamed(game);
    offers.add(Verb::Lead, free & game.counters.leaders, notAvailable, [&](PieceId leader) {
        if (campaign)
            return refuseIf(forces[1].lead != PieceId::None, "5.34", "A Campaign activates two forces.");
        if (forceNamed || singles.any())
            return Refusal{"5.32", "A card activates one force or single pieces, never both."};
        return refuseIf(game.counters[leader].initiative > value, "5.32",
                        "His Initiative is higher than the card's value.");
    });
    if (campaign)
        offers.add(Verb::Single, Pieces{}, {"5.34", "A Campaign activates forces, not single pieces."});
    else if (!forceNamed)
        offerSingles(game, offers, free);
}

void Activation::finishNaming(Game& game) {
    naming = false;
    if (singles.any())
        game.log("5.33", "Activated singly: {}.", singles);
    for (Force& force : forces) {
        if (!game.onMap().contains(force.lead))
            continue;
        const PlaceId space = game.where(force.lead);
        const PieceId highest = game.counters.senior(game.at(space, game.phase().side));
        force.senior = game.counters[force.lead].command >= game.counters[highest].command;
        game.log("5.34", "{} is activated at {}, with: {}.", force.lead, space,
                 force.pieces - Pieces{force.lead});
    }
}

Next Activation::run(Game& game) {
    game.mover() = {};
    if (naming) {
        Offers names(2);
        offerNames(game, names);
        if (names.count() > 0)
            return campaign && names.count() == 1 ? act(game, names.last()) : ask();
        finishNaming(game);
    }
    if (const Pieces drawnIn = std::exchange(queued, {}) & game.phase().spent & game.onMap(); drawnIn.any())
        game.log("5.36", "Having taken part already, these lose their activation: {}.", drawnIn);
    const Pieces movers = waiting(game);
    if (movers.size() > 1)
        return ask();
    return movers.empty() ? done() : begin(game, movers.first());
}

void Activation::returned(const Muster& muster) {
    if (muster.chosen.any())
        forces[forces[0].lead == PieceId::None ? 0 : 1] = {.lead = muster.commander,
                                                           .pieces = muster.chosen,
                                                           .commanded = true,
                                                           .excused = muster.excused.any()};
}

Message Activation::prompt(const Game& game) const {
    if (!naming)
        return {"Choose who goes next.", waiting(game)};
    if (campaign)
        return {"Campaign: choose the commander of your {} force.",
                forces[0].lead == PieceId::None ? "first" : "second", forces[0].pieces};
    if (singles.empty())
        return {"Value {}: form a force under a leader, or activate pieces singly.", value};
    const int left = std::max(0, (2 * value) - halfPoints(game.counters, singles));
    return {"Activated: {}. Points left: {}{}. Activate more now: moving gives them up.", singles, left / 2,
            left % 2 == 1 ? ".5" : ""};
}

void Activation::offer(const Game& game, Offers& offers) const {
    if (naming) {
        offerNames(game, offers);
        if (!campaign)
            offers.add(Verb::Done);
    } else {
        offers.add(Verb::Begin, named(game), {"5.31", "That piece is not waiting for its activation."},
                   [&](PieceId piece) {
                       return refuseIf(game.phase().spent.contains(piece), "5.36",
                                       "It has acted, or joined a battle, an assault or a raid.");
                   });
    }
    if (!offers.empty())
        offers.add(Verb::Demolish, whyNotDemolish(game, game.phase().side));
}

Next Activation::act(Game& game, Action action) {
    switch (action.verb) {
    case Verb::Lead: return call(Muster{.commander = action.piece(), .pool = unnamed(game)});
    case Verb::Single: singles.insert(action.piece()); return again();
    case Verb::Begin: return begin(game, action.piece());
    case Verb::Demolish: return call(Demolition{game.phase().side});
    case Verb::Done:
        finishNaming(game);
        game.noteDemolitionDeclined();
        return again();
    default: neverOffered();
    }
}

Next Activation::begin(Game& game, PieceId lead) {
    Force force{lead, {lead}};
    for (const Force& named : forces)
        if (named.lead == lead)
            force = named;
    force.pieces -= game.phase().spent;
    game.phase().spent |= force.pieces;
    queued = waiting(game);
    game.mover() = {.force = force};
    return call(Move{});
}

} // namespace ww
