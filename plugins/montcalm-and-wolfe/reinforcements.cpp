#include "procedures.hpp"

namespace montcalm {
namespace {

PlaceId entryOf(const Game& game, PieceId unit) {
    return game.properties.place(unit, game.facts.keys.arrives);
}

int garrisonWantedBy(const Game& game, PieceId unit) {
    const Facts::Keys& keys = game.facts.keys;
    return game.properties.flag(unit, keys.earned) ? 0
                                                   : game.properties.number(unit, keys.garrison).value_or(0);
}

sdk::Refusal whyLost(const Game& game, PieceId unit) {
    const PlaceId entry = entryOf(game, unit);
    if (game.properties.flag(entry, game.facts.keys.cutOff) &&
        game.controls(game.enemyOf(game.table().ownerOf(unit)), entry))
        return {"5", "only the enemy is there"};
    return sdk::refuseIf(garrisonWantedBy(game, unit) > 0, "8", "it was not held in strength in time");
}

void lose(Game& game, PieceId unit, sdk::Refusal why) {
    game.host.log(ST_PLAIN, why.rule, "{} will not come to {}: {}.", unit, entryOf(game, unit), why.reason);
    game.host.move(unit, game.facts.outOfPlay);
}

/// A piece that was put in a month's box by hand may enter anywhere.
Places hexesOpenTo(const Game& game, PieceId unit) {
    const PlaceId entry = entryOf(game, unit);
    const int within = game.properties.number(unit, game.facts.keys.within).value_or(0);
    const std::vector<int> distances = game.facts.module.distancesFrom(entry);
    Places hexes;
    for (const PlaceId place : game.facts.module.all<PlaceId>())
        if (const int distance = distances[sdk::slotOf(place)];
            entry == PlaceId::None ? game.isHex(place) : distance != ST_NONE && distance <= within)
            hexes.push_back(place);
    return hexes;
}

} // namespace

Pieces unitsWaiting(const Game& game) {
    Pieces units = game.piecesAt(game.monthBox(), game.onTurn());
    std::ranges::copy(game.piecesAt(game.facts.heldBack, game.onTurn()), std::back_inserter(units));
    return units;
}

void checkGarrisons(Game& game) {
    if (game.turn() > game.facts.garrisonTurn)
        return;
    const bool lastChance = game.turn() == game.facts.garrisonTurn && game.onTurn() == game.facts.french;
    const auto undecided = [&](PieceId unit) {
        return garrisonWantedBy(game, unit) > 0 &&
               std::ranges::count(game.facts.monthBoxes, game.table().placeOf(unit)) > 0;
    };
    for (const PieceId unit : sdk::piecesWhere(game.table(), undecided))
        if (game.strengthAt(entryOf(game, unit), game.table().ownerOf(unit)) >=
            garrisonWantedBy(game, unit)) {
            game.setFlag(sdk::refOf(unit), game.facts.keys.earned);
            game.host.log(ST_PLAIN, "8", "{} is held in strength, so {} will come.", entryOf(game, unit),
                          unit);
        } else if (lastChance) {
            lose(game, unit, whyLost(game, unit));
        }
}

Next Reinforcements::run(Game& game) {
    const Pieces due = game.piecesAt(game.monthBox(), game.onTurn());
    return due.empty() ? Next(sdk::done()) : sdk::call(Arrival{due.front()});
}

Next Arrival::run(Game& game) const {
    if (game.table().typeOf(unit) == sdk::TypeId::None)
        return sdk::done();
    if (const sdk::Refusal why = whyLost(game, unit)) {
        lose(game, unit, why);
        return sdk::done();
    }
    Offers choices;
    offer(game, choices);
    return choices.count() == 1 ? act(game, choices.last()) : sdk::ask();
}

sdk::Message Arrival::prompt(const Game& game) const {
    return {"{}: choose the hex where {} enter, near {}.", game.onTurn(), game.table().typeOf(unit),
            entryOf(game, unit)};
}

void Arrival::offer(const Game& game, Offers& offers) const {
    if (game.table().typeOf(unit) == sdk::TypeId::None)
        return;
    offers.add(Verb::Enter, hexesOpenTo(game, unit), {"8", "That is too far from where the unit is due."});
    offers.add(Verb::HoldBack, sdk::refuseIf(!game.properties.flag(unit, game.facts.keys.mayWait), "8",
                                             "That unit must enter now."));
}

Next Arrival::act(Game& game, Action action) const {
    const bool waits = action.verb == Verb::HoldBack;
    game.host.move(unit, waits ? game.facts.heldBack : action.place());
    game.host.log(ST_PLAIN, "8", waits ? "Held back for a later turn: {}." : "Reinforcements: {}, at {}.",
                  unit, game.table().placeOf(unit));
    return sdk::done();
}

} // namespace montcalm
