#include "procedures.hpp"

// The units that come into play: for a fort taken, and from Pennsylvania.
namespace newfrance {

// A fort is taken in a side's own turn. To hold it as the next begins is therefore all that rule 3 asks.
void releaseBonuses(Game& game) {
    for (const PlaceId fort : game.facts.bonusForts) {
        const Pieces bonus =
            game.unitsAt(game.facts.module.reference<PlaceId>(fort, "bonus-box"), game.onTurn());
        if (bonus.empty() || game.holderOf(fort) != game.onTurn())
            continue;
        for (const PieceId unit : bonus)
            game.host.move(unit, game.facts.arriving);
        game.host.log(ST_PLAIN, "3", "The {} hold {}. Place by the printed rules: {}.", game.onTurn(), fort,
                      bonus);
    }
}

void provokeQuakers(Game& game, Quakers urgency) {
    if (game.quakers() >= urgency)
        return;
    game.host.setTrack(game.facts.quakers, sdk::indexOf(urgency));
    game.host.log(ST_PLAIN, "6",
                  "Pennsylvania is provoked. Its militia appear at {} on the {} British turn from now.",
                  game.facts.philadelphia, urgency == Quakers::NextTurn ? "first" : "second");
}

void musterQuakers(Game& game) {
    const Facts& facts = game.facts;
    if (game.quakers() != Quakers::InTwoTurns && game.quakers() != Quakers::NextTurn)
        return;
    game.host.setTrack(facts.quakers, sdk::indexOf(game.quakers()) + 1);
    if (game.quakers() != Quakers::Mustered)
        return;
    const Pieces militia = game.unitsAt(facts.quakerBox, facts.british);
    for (const PieceId unit : militia)
        game.host.move(unit, facts.philadelphia);
    game.host.log(ST_PLAIN, "6", "At {}, for the rest of the war: {}.", facts.philadelphia, militia);
}

} // namespace newfrance
