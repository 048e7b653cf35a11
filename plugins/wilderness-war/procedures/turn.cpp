#include "events/events.hpp"
#include "procedures/procedures.hpp"
#include "rules/consequences.hpp"
#include "rules/deal.hpp"

namespace ww {
namespace {

Side onTurn(const Game& game) {
    return game.read<Side>(game.tracks.turn);
}

bool canPlay(const Game& game, Side side) {
    return game.hand(side).any() && !game.read<bool>(game.tracks.passed[side]);
}

Next beginSeason(Game& game) {
    if (sidesAreOpen(game))
        return game.option(Option::Auction) ? Next(call(Auction{})) : call(SealedBids{});
    deal(game);
    game.set(game.tracks.stage, Stage::Actions);
    if (const Pieces wanted = game.cardsUnder(Option::BritishCardSwap); wanted.any())
        return call(Recovery{.side = Side::British, .cards = wanted, .costsACard = true});
    return again();
}

void endSeason(Game& game) {
    game.phase() = {};
    const bool late = game.read<Season>(game.tracks.season) == Season::Late;
    game.set(game.tracks.stage, late ? Stage::GoingHome : Stage::Deal);
    game.set(game.tracks.season, Season::Late);
    if (late)
        game.heading("End of {}", game.read(game.tracks.year));
}

/// An event that would do nothing has a verb of its own, so that nobody wastes a card unawares.
void offerEvents(const Game& game, Offers& offers, const Pieces& hand, Refusal notHeld) {
    const Side side = onTurn(game);
    ArrayBy<PieceId, Refusal> unplayable;
    const Pieces idle = hand.where([&](PieceId card) {
        unplayable[card] = whyNotEvent(game, side, card);
        return !unplayable[card] && !eventHasEffect(game, side, card);
    });
    offers.add(Verb::PlayEvent, hand, notHeld, [&](PieceId card) {
        return idle.contains(card)
                   ? Refusal{"5.51", "The event has nothing that it could place, restore, move or remove."}
                   : unplayable[card];
    });
    offers.add(Verb::IdleEvent, hand, notHeld, [&](PieceId card) {
        if (!idle.contains(card))
            return unplayable[card] ? unplayable[card] : Refusal{"5.51", "The event would have an effect."};
        return refuseIf(game.cardsUnder(Option::NoIdleEvents).contains(card), "5.51",
                        "You have agreed that this event cannot be played to no effect.");
    });
}

Next playCard(Game& game, ActionPhase::Step use, const char* heading, PieceId card) {
    using enum ActionPhase::Step;
    const Side side = onTurn(game);
    game.phase() = {.side = side, .card = card};
    if (use == PlayEvent)
        spendOnEvent(game, card);
    else
        game.discard(card);
    game.heading(heading, side, card, game.cards[card].value);
    game.set(game.tracks.built[side], use == BuildStockades || use == BuildForts);
    return call(ActionPhase{use, card});
}

} // namespace

Next Turn::run(Game& game) {
    const auto stage = game.read<Stage>(game.tracks.stage);
    if (stage == Stage::Deal)
        return beginSeason(game);
    if (stage != Stage::Actions)
        return continueYearEnd(game);

    if (canPlay(game, onTurn(game)))
        return ask();
    if (canPlay(game, enemyOf(onTurn(game))))
        game.set(game.tracks.turn, enemyOf(onTurn(game)));
    else
        endSeason(game);
    return again();
}

Message Turn::prompt(const Game& game) {
    return {"{} Action Phase: play a card.", onTurn(game)};
}

void Turn::offer(const Game& game, Offers& offers) {
    const Side side = onTurn(game);
    if (game.read<Stage>(game.tracks.stage) != Stage::Actions || !canPlay(game, side))
        return;
    const Pieces hand = game.hand(side);
    constexpr Refusal notHeld{"5.26", "That card is not in your hand."};
    const auto whyNotBuild = [&](PieceId) {
        return refuseIf(game.read<bool>(game.tracks.built[side]), "5.4",
                        "You cannot construct with two cards in a row.");
    };

    offers.add(Verb::Activate, hand, notHeld);
    offerEvents(game, offers, hand, notHeld);
    offers.add(Verb::BuildStockades, hand, notHeld, whyNotBuild);
    offers.add(Verb::BuildForts, hand, notHeld, whyNotBuild);
    offers.add(Verb::Pass, hand.size() > 1
                               ? Refusal{"4.0", "Only your last card can be held."}
                               : refuseIf(game.read<bool>(game.tracks.held[side]), "4.0",
                                          "You held a card last season, so you must play them all."));
    offers.add(Verb::Demolish, whyNotDemolish(game, side));
    if (!pendingConsequences(game).empty())
        offers.add(Verb::Settle);
}

Next Turn::act(Game& game, Action action) {
    using enum ActionPhase::Step;
    const Side side = onTurn(game);
    switch (action.verb) {
    case Verb::Activate: return playCard(game, Activate, "{}: {} for activation, value {}", action.piece());
    case Verb::BuildStockades:
        return playCard(game, BuildStockades, "{}: {} for stockades, value {}", action.piece());
    case Verb::BuildForts: return playCard(game, BuildForts, "{}: {} for forts, value {}", action.piece());
    case Verb::PlayEvent:
    case Verb::IdleEvent: return playCard(game, PlayEvent, "{}: {} as an event", action.piece());
    case Verb::Demolish: return call(Demolition{side});
    case Verb::Settle: return call(StandingChecks{});
    case Verb::Pass:
        game.heading("{}: pass, holding one card", side);
        game.set(game.tracks.passed[side], true);
        return again();
    default: neverOffered();
    }
}

} // namespace ww
