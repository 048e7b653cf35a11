#include "rules/replacements.hpp"
#include "procedures/procedures.hpp"

namespace ww {

Pieces Arrival::waiting(const Game& game) const {
    return pieces.where([&](PieceId piece) {
        return game.where(piece) ==
               (game.counters.leaders.contains(piece) ? game.facts.setAside : game.counters[piece].reserve);
    });
}

Pieces Arrival::next(const Game& game) const {
    const Pieces left = waiting(game);
    if (together)
        return left;
    return firstOf(left.overlaps(game.counters.leaders) ? left & game.counters.leaders : left, 1);
}

Spaces Arrival::openSites(const Game& game) const {
    return sites - closedTo(game, side);
}

Next Arrival::run(Game& game) {
    if (!possible(game)) {
        if (waiting(game).any())
            game.log("5.522", "There is nowhere to place {}.", waiting(game));
        game.move(waiting(game) & game.counters.leaders & game.counters.side[Side::British],
                  game.facts.leaderPool);
        return done();
    }

    // 5.55: a newcomer of the highest Command displaces one of those before him.
    const Pieces newcomers = waiting(game) & game.facts.topLeaders;
    const Pieces serving = game.onMap() & game.facts.topLeaders;
    const int excess = (newcomers | serving).size() - game.facts.mostTopLeaders;
    if (const Pieces free = serving - game.inside(); newcomers.any() && excess > 0 && free.any())
        return call(Elimination{Elimination::Cause::Recall, side, free, free.size() - excess});

    together = together || openSites(game).size() == 1;
    return askUnlessForced(*this, game);
}

Message Arrival::prompt(const Game& game) const {
    const Pieces later = waiting(game) - next(game);
    if (later.empty())
        return {next(game).size() > 1 ? "{}: choose one place for all of {}."
                                      : "{}: choose where to place {}.",
                game.cardName(), next(game)};
    return {"{}: choose where to place {}. Still to come: {}.", game.cardName(), next(game), later};
}

void Arrival::offer(const Game& game, Offers& offers) const {
    if (waiting(game).empty())
        return;
    const Spaces open = openSites(game);
    offers.add(Verb::Place, offers.explaining() ? sites | closedTo(game, side) : sites,
               {"5.51", "The event does not bring anything there."}, [&](PlaceId site) {
                   return refuseIf(
                       !open.contains(site), "5.522",
                       "Nothing arrives in a siege, or where the enemy has a unit or a fortification.");
               });
}

Next Arrival::act(Game& game, Action action) {
    const Pieces placed = next(game);
    pieces -= placed;
    game.enter(placed, action.place());
    return again();
}

Pieces Restoration::candidates(const Game& game) const {
    return count > 0 ? restorable(game, side, troops) : Pieces{};
}

Next Restoration::run(Game& game) const {
    const Pieces worn = candidates(game);
    if (worn.size() > count)
        return ask();
    game.restore(worn);
    return done();
}

Message Restoration::prompt(const Game& game) const {
    return {"{}: choose a unit to restore. Still to restore: {}.", game.cardName(), count};
}

void Restoration::offer(const Game& game, Offers& offers) const {
    const Pieces able = candidates(game);
    offers.add(Verb::Restore, troops & game.counters.side[side] & game.reduced(),
               {"5.51", "The event restores only your own reduced units of the kinds that it names."},
               [&](PieceId unit) {
                   return refuseIf(!able.contains(unit), "5.523",
                                   "Besieged units, and Drilled Troops out of supply, cannot be restored.");
               });
}

Next Restoration::act(Game& game, Action action) {
    game.restore({action.piece()});
    --count;
    return again();
}

Next PlaceOrRestore::run(Game& game) const {
    if (!restoration.possible(game))
        return become(arrival);
    return arrival.possible(game) ? Next(ask()) : become(restoration);
}

Message PlaceOrRestore::prompt(const Game& game) const {
    return {"{}: choose where to place {}, or choose units to restore instead, up to {}.", game.cardName(),
            arrival.waiting(game), std::min(restoration.count, restoration.candidates(game).size())};
}

void PlaceOrRestore::offer(const Game& game, Offers& offers) const {
    arrival.offer(game, offers);
    restoration.offer(game, offers);
}

Next PlaceOrRestore::act(Game& game, Action action) {
    if (action.verb == Verb::Place) {
        arrival.act(game, action);
        return become(arrival);
    }
    restoration.act(game, action);
    return become(restoration);
}

Next TwoEliminations::run(Game& /*game*/) {
    return std::exchange(begun, true) ? become(second) : call(first);
}

Elimination eliminating(Side chooser, const Pieces& candidates, int count) {
    return {Elimination::Cause::Event, chooser, candidates, candidates.size() - count};
}

} // namespace ww
