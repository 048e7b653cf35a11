#include "procedures.hpp"

namespace montcalm {
namespace {

using sdk::refuseIf;

/// Each hex that holds a piece which passes the test, once.
template <class Test>
Places hexesWith(const Game& game, const Test& test) {
    Places hexes;
    for (const PieceId piece : sdk::piecesWhere(game.table(), test))
        if (const PlaceId hex = game.table().placeOf(piece);
            game.isHex(hex) && std::ranges::count(hexes, hex) == 0)
            hexes.push_back(hex);
    return hexes;
}

Places hexesWithForts(const Game& game) {
    return hexesWith(game, [&](PieceId piece) { return game.table().typeOf(piece) == game.facts.fort; });
}

/// Rule 1.
Places hexesWithRegulars(const Game& game) {
    return hexesWith(game, [&](PieceId piece) {
        return game.table().ownerOf(piece) == game.onTurn() &&
               game.properties.flag(piece, game.facts.keys.regular) && game.strengthOf(piece) > 0;
    });
}

sdk::Refusal whyNotHeld(const Game& game, PlaceId hex) {
    return refuseIf(!game.controls(game.onTurn(), hex), "6",
                    "You need a combat unit there, and the enemy none.");
}

void build(Game& game, PlaceId hex) {
    const PieceId fort = game.host.create(game.facts.fort, game.onTurn(), hex);
    if (game.onTurn() == game.facts.british)
        game.setFlag(sdk::refOf(hex), game.facts.keys.built);
    else
        game.setFlag(sdk::refOf(fort), game.facts.keys.frenchBuilt);
    game.host.log(ST_PLAIN, "1", "The {} build a fort at {}. Pay for it by the rules of 1776.", game.onTurn(),
                  hex);
}

void raze(Game& game, PlaceId hex) {
    const PieceId fort = game.fortAt(hex);
    const bool own = game.table().ownerOf(fort) == game.onTurn();
    game.host.log(ST_PLAIN, "4",
                  own ? "The {} dismantle their fort at {}." : "The {} destroy the captured fort at {}.",
                  game.onTurn(), hex);
    if (game.hasBritishFort(hex)) {
        game.setFlag(sdk::refOf(hex), game.facts.keys.built);
        scoreRazing(game, hex);
    }
    game.host.destroy(fort);
}

} // namespace

sdk::Refusal whyNotAtTiconderoga(const Game& game) {
    const Facts& facts = game.facts;
    const PlaceId hex = facts.sites.ticonderoga;
    const bool frenchHeld =
        game.strengthAt(hex, facts.french) > 0 || game.table().ownerOf(game.fortAt(hex)) == facts.french;
    return refuseIf(frenchHeld && game.strengthAt(hex, facts.british) > 0 &&
                        !game.hasBuiltAt(facts.sites.williamHenry),
                    "3", "The British may not attack Ticonderoga until they have built Fort William Henry.");
}

void occupyForts(Game& game) {
    for (const PlaceId hex : hexesWithForts(game))
        if (const PieceId fort = game.fortAt(hex);
            game.controls(game.onTurn(), hex) && game.table().ownerOf(fort) != game.onTurn()) {
            game.host.setOwner(fort, game.onTurn());
            game.host.log(ST_PLAIN, "4", "The {} keep the fort at {}.", game.onTurn(), hex);
        }
}

Next FortWork::run(Game& /*game*/) {
    return sdk::ask();
}

sdk::Message FortWork::prompt(const Game& game) const {
    return {building ? "{}: choose where to build, if the rules of 1776 allow it there."
                     : "{}: choose a fort that you have just taken, or one of your own that the rules of "
                       "1776 let you dismantle.",
            game.onTurn()};
}

void FortWork::offer(const Game& game, Offers& offers) const {
    if (building)
        offers.add(Verb::BuildAt, hexesWithRegulars(game),
                   {"1", "It takes Regulars or Colonials to build a fort."}, [&](PlaceId hex) {
                       return game.fortAt(hex) != PieceId::None
                                  ? sdk::Refusal{"1", "There is a fort there already."}
                                  : whyNotHeld(game, hex);
                   });
    else
        offers.add(Verb::RazeAt, hexesWithForts(game), {"4", "There is no fort there."}, [&](PlaceId hex) {
            return std::ranges::count(game.facts.permanentForts, hex) > 0
                       ? sdk::Refusal{"4", "That fort can never be destroyed."}
                       : whyNotHeld(game, hex);
        });
    offers.add(Verb::Cancel);
}

bool FortWork::possible(const Game& game) const {
    Offers choices;
    offer(game, choices);
    return choices.count() > 1;
}

Next FortWork::act(Game& game, Action action) {
    if (action.verb == Verb::BuildAt)
        build(game, action.place());
    else if (action.verb == Verb::RazeAt)
        raze(game, action.place());
    return sdk::done();
}

} // namespace montcalm
