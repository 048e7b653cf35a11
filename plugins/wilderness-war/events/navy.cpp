#include "events/event_rules.hpp"

namespace ww {
namespace {

void endFrenchNavalMoves(Game& game) {
    game.set(game.tracks.frenchNavyLost, true);
    game.log("6.4", "The French can never again move by sea.");
}

struct LouisbourgSquadrons : PlainEvent {
    static Next resolve(Game& game, Side side, const Card& card) {
        game.set(game.tracks.squadrons, true);
        game.log("5.51", "The British can make no Amphibious Landing for the rest of the year.");
        const sdk::Roll roll = game.roll("event", side);
        const bool lost = game.host().whether("squadrons lost", seatOf(side), roll.total() <= card.roll);
        roll.log([&] {
            return sdk::RollStory{.rule = "5.51",
                                  .line = {"The squadrons need more than {} to get home: {}. They {}.",
                                           card.roll, roll,
                                           lost ? "are lost, and the card is removed" : "are safe"},
                                  .title = {"{}", card.name},
                                  .result = lost ? "Lost" : "Safe",
                                  .terms = Message("Needs more than {}", card.roll)};
        });
        if (lost) {
            game.moveCard(game.phase().card, game.cards.removedPile);
            endFrenchNavalMoves(game);
        }
        return again();
    }
};

struct QuiberonBay : PlainEvent {
    static Refusal whyNot(const Game& game, Side side, const Card& card) {
        if (game.read<bool>(game.tracks.frenchNavyLost) ||
            game.controlledFortresses(side).overlaps(card.sites) || isAnywayYear(game, card))
            return allowed;
        if (game.markers().sieges.overlaps(card.sites))
            return {"8.22", "It needs Louisbourg in British hands, and nobody controls a besieged fortress."};
        return unmet(card.anywayFrom
                         ? "Before {} it needs the Louisbourg Squadrons lost, or Louisbourg in British hands."
                         : "It needs the Louisbourg Squadrons lost, or Louisbourg in British hands.",
                     card.anywayFrom.value_or(0));
    }
    static Next resolve(Game& game, Side /*side*/, const Card& /*card*/) {
        game.set(game.tracks.quiberon, true);
        game.log("5.51",
                 "From the next deal the French hold {} cards and the British play first. The French lose "
                 "the events that bring help from Europe: Regulars, Troop Transports, Victories in Germany "
                 "and Diplomatic Revolution.",
                 game.charts.handSizes.frenchAfterQuiberon);
        if (game.option(Option::QuiberonEndsFrenchNavy))
            endFrenchNavalMoves(game);
        return again();
    }
};

} // namespace

const EventRules events::louisbourgSquadrons = rulesOf<LouisbourgSquadrons>;
const EventRules events::quiberonBay = rulesOf<QuiberonBay>;

} // namespace ww
