#include "overruling/on_demand.hpp"

#include "events/events.hpp"
#include "procedures/procedures.hpp"
#include "rules/consequences.hpp"
#include "rules/deal.hpp"

namespace ww {
namespace {

Refusal whyNotAt(const Game& game, Side side, Call kind, PlaceId space) {
    const Counters& counters = game.counters;
    const Pieces own = game.map.all.contains(space) ? game.at(space, side) : Pieces{};
    if (!own.overlaps(counters.units))
        return {nullptr, "The side has no unit there."};
    switch (kind) {
    case Call::Battle:
        return refuseIf(game.unitsOutside(space, enemyOf(side)).empty(), "7.1",
                        "No enemy unit stands outside there.");
    case Call::Raid:
        return refuseIf(!own.overlaps(counters.auxiliaries), "10.1", "That side has no Auxiliary there.");
    case Call::Attrition:
        return refuseIf(!own.overlaps(counters.drilled), "11.1", "That side has no Drilled Troops there.");
    default:
        return refuseIf(!game.strongholds(enemyOf(side)).contains(space), "8.21",
                        "There is no enemy fort or fortress there.");
    }
}

/// All the side's pieces in the space act together, under their senior leader.
void muster(Game& game, PlaceId space) {
    const Pieces pieces = game.at(space, game.phase().side);
    const PieceId senior = game.counters.senior(pieces);
    const bool led = senior != PieceId::None;
    game.mover().force = {
        .lead = led ? senior : pieces.first(), .pieces = pieces, .commanded = led, .senior = led};
    game.phase().confinedTo = space;
}

/// Players who move by hand need not have marked the siege, or who is inside.
void invest(Game& game, PlaceId space) {
    game.setInside(game.at(space, game.phase().side), false);
    if (const Pieces garrison = game.outside(space, enemyOf(game.phase().side)); garrison.any()) {
        game.setInside(garrison, true);
        game.log("8.1", "Inside at {}: {}.", game.map.fortAt(space), garrison);
    }
    if (!game.markers().sieges.contains(space)) {
        game.place(Marker::Siege, space);
        game.log("8.21", "The {} lay siege to {}.", game.phase().side, game.map.fortAt(space));
    }
}

Next attack(Game& game, PlaceId space) {
    // With nobody outside it is a sortie. Otherwise the battle asks who comes out to help (8.251).
    const Side side = game.phase().side;
    const Pieces sallied =
        game.unitsOutside(space, side).empty() ? game.at(space, side) & game.inside() : Pieces{};
    game.setInside(sallied, false);
    game.phase().contested = space;
    return call(EnterSpace{.space = space, .step = EnterSpace::Step::Fight, .sallied = sallied});
}

Next beginAt(Game& game, Call kind, PlaceId space) {
    const Side side = game.phase().side;
    muster(game, space);
    switch (kind) {
    case Call::Siege: invest(game, space); return call(SiegeRoll{space});
    case Call::Assault: invest(game, space); return call(Assault{space});
    case Call::Raid: return Raids::act(game, {Verb::Raid, sdk::indexOf(space)});
    case Call::Attrition: return call(Attrition{.side = side, .remaining = {space}, .called = true});
    default: return attack(game, space);
    }
}

} // namespace

Refusal whyNotCall(const Game& game, Side side, sdk::Action<Call> wanted) {
    switch (wanted.verb) {
    case Call::Event:
        return refuseIf(!game.cards.all.contains(wanted.piece()) ||
                            !standsAlone(game.cards[wanted.piece()].event),
                        "5.5", "That has no event that can be carried out by itself.");
    case Call::Deal: return allowed;
    case Call::Consequences:
        return refuseIf(allConsequences(game).empty(), nullptr, "Nothing follows from the position.");
    default: return whyNotAt(game, side, wanted.verb, wanted.place());
    }
}

Next beginCall(Game& game, Side side, sdk::Action<Call> wanted) {
    game.phase().side = side;
    switch (wanted.verb) {
    case Call::Event:
        game.phase().card = wanted.piece();
        spendOnEvent(game, wanted.piece());
        game.heading("{}: {} as an event", side, wanted.piece());
        return call(CalledEvent{});
    case Call::Deal:
        deal(game);
        game.set(game.tracks.stage, Stage::Actions);
        return done();
    case Call::Consequences: return call(StandingChecks{});
    default: return beginAt(game, wanted.verb, wanted.place());
    }
}

Next CalledEvent::run(Game& game) {
    return std::exchange(begun, true) ? done() : resolveEvent(game);
}

} // namespace ww
