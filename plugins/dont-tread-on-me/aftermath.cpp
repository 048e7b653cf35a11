#include "procedures.hpp"

// Losses, exchanges and retreats.
namespace tread {
namespace {

/// Rule 10.
void eliminate(Game& game, PieceId unit) {
    const PlaceId box = game.properties.place(unit, game.facts.keys.eliminatedTo);
    game.host.move(unit, box != PlaceId::None ? box : game.facts.prisoners);
    game.host.log(ST_PLAIN, "10", "Eliminated: {}, to {}.", unit, game.table().placeOf(unit));
}

/// What the winner of an exchange has to pay with (rule 9).
struct Purse {
    Purse(const Game& game, const Exchange& exchange)
        : units(game.fighting(exchange.winner)),
          militia(game.table().track(game.militiaTrack(exchange.winner))),
          keepsOne(std::erase(units, game.facts.frenchArmy) == 0) {}

    /// The most that can be paid, which spares the weakest unit if one has to be spared.
    int most(const Game& game, PlaceId county) const {
        int sum = militia;
        int weakest = units.empty() ? 0 : Game::mostPoints;
        for (const PieceId unit : units) {
            sum += game.strengthOf(unit, county);
            weakest = std::min(weakest, game.strengthOf(unit, county));
        }
        return sum - (keepsOne ? weakest : 0);
    }

    Pieces units; ///< without the French Army, which always survives
    int militia;
    bool keepsOne;
};

} // namespace

void wipeOut(Game& game, SeatId side) {
    for (const PieceId unit : game.fighting(side))
        eliminate(game, unit);
    game.host.setTrack(game.militiaTrack(side), 0);
}

Next beginExchange(Game& game, PlaceId county) {
    const Facts& facts = game.facts;
    const int british = game.totalOf(facts.british, county);
    const int rebels = game.totalOf(facts.rebels, county);
    const SeatId winner = british > rebels ? facts.british : facts.rebels;
    game.host.log(ST_PLAIN, "9",
                  british == rebels ? "An exchange of {} for {}: both sides are wiped out, and nobody wins."
                                    : "An exchange of {} against {}: the {} win.",
                  std::max(british, rebels), std::min(british, rebels), winner);
    wipeOut(game, game.enemyOf(winner));
    if (british != rebels)
        return sdk::become(Exchange{{}, county, winner, std::min(british, rebels)});
    wipeOut(game, winner);
    return sdk::done();
}

Next Exchange::run(Game& game) {
    if (owed <= 0)
        return sdk::done();
    if (Purse purse(game, *this); purse.most(game, county) <= owed) {
        // There is no choice: all go but the weakest, or but the French.
        if (purse.keepsOne && !purse.units.empty())
            purse.units.erase(std::ranges::min_element(
                purse.units, {}, [&](PieceId unit) { return game.strengthOf(unit, county); }));
        for (const PieceId unit : purse.units)
            eliminate(game, unit);
        return sdk::done();
    }
    Offers choices;
    offer(game, choices);
    return choices.count() == 1 ? act(game, choices.last()) : sdk::ask();
}

sdk::Message Exchange::prompt(const Game& /*game*/) const {
    return {"Choose the losses of the {}, by the printed rules. Points still to lose: {}.", winner, owed};
}

void Exchange::offer(const Game& game, Offers& offers) const {
    const Purse purse(game, *this);
    offers.add(Verb::Lose, purse.units, {"9", "Only the winner's units pay, and never the French Army."},
               [&](PieceId unit) {
                   Purse left = purse;
                   std::erase(left.units, unit);
                   const bool last = purse.keepsOne && left.units.empty();
                   return sdk::refuseIf(
                       last || left.most(game, county) < owed - game.strengthOf(unit, county), "9",
                       "The winner keeps a unit, and the rest must still make up the loss.");
               });
    offers.add(Verb::LoseMilitia, sdk::refuseIf(purse.militia == 0, "9", "The winner has no militia left."));
}

Next Exchange::act(Game& game, Action action) {
    if (action.verb == Verb::Lose) {
        owed -= game.strengthOf(action.piece(), county);
        eliminate(game, action.piece());
    } else {
        --owed;
        game.host.setTrack(game.militiaTrack(winner),
                           std::max(0, game.table().track(game.militiaTrack(winner)) - 1));
        game.host.log(ST_PLAIN, "9", "The {} lose a point of militia.", winner);
    }
    return sdk::again();
}

Next Retreat::run(Game& game) const {
    return game.fighting(loser).empty() ? sdk::done() : sdk::ask();
}

sdk::Message Retreat::prompt(const Game& /*game*/) const {
    return {"The {} retreat from {}. Choose where, by the printed rules.", loser, county};
}

void Retreat::offer(const Game& game, Offers& offers) const {
    offers.add(Verb::Retreat, game.facts.counties, {"11", "Choose a County."},
               [&](PlaceId to) { return sdk::refuseIf(to == county, "11", "They must leave the County."); });
    const sdk::Refusal noShips =
        sdk::refuseIf(loser != game.facts.british || game.seaZoneOf(county) == PlaceId::None, "11",
                      "Only the British are known to retreat by sea, from a State.");
    offers.add(Verb::BySea, noShips);
    if (game.facts.module.flag(game.table().placeOf(game.facts.fleet), "state-unknown"))
        offers.add(Verb::IntoTheFleet, noShips);
    offers.add(Verb::Otherwise);
}

Next Retreat::act(Game& game, Action action) const {
    if (action.verb == Verb::Otherwise) {
        game.host.log(ST_PLAIN, "11", "The retreat of the {} is left to you.", loser);
        return sdk::done();
    }
    const PlaceId fleetAt = game.table().placeOf(game.facts.fleet);
    const PlaceId sea = action.verb == Verb::IntoTheFleet ? fleetAt : game.seaZoneOf(county);
    const bool blockaded = action.verb != Verb::Retreat && fleetAt == sea;
    const Pieces units = game.fighting(loser);
    const PlaceId to = action.verb == Verb::Retreat ? action.place() : sea;
    for (const PieceId unit : units)
        game.host.move(unit, blockaded ? game.facts.outOfGame : to);
    if (blockaded)
        game.host.log(ST_PLAIN, "11", "The French Fleet holds {}. Out of the game for good: {}.", sea, units);
    else
        game.host.log(ST_PLAIN, "11",
                      action.verb == Verb::BySea ? "Taken off to {}, to land by the printed rules: {}."
                                                 : "Retreated to {}: {}.",
                      to, units);
    return sdk::done();
}

} // namespace tread
