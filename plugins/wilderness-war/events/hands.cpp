#include "events/event_rules.hpp"
#include "rules/deal.hpp"

#include <limits>

namespace ww {
namespace {

struct EnemyHasACard : PlainEvent {
    static Refusal whyNot(const Game& game, Side side, const Card& /*card*/) {
        return unless(game.hand(enemyOf(side)).any(), "The other side has no card in hand.");
    }
};

void discardAtRandom(Game& game, Side side, const char* rule) {
    const PieceId lost = game.host().draw(game.cards.hand[side], ST_ANYWHERE);
    if (!game.cards.all.contains(lost))
        return;
    game.discard(lost);
    game.log(rule, "The {} discard {}, picked at random.", side, lost);
}

struct CourierIntercepted : EnemyHasACard {
    static Next resolve(Game& game, Side side, const Card& card) {
        const sdk::Roll roll = game.roll("event", side);
        const bool caught = game.host().whether("courier caught", seatOf(side), roll.total() >= card.roll);
        roll.log([&] {
            return sdk::RollStory{.rule = "5.51",
                                  .line = {"{} Needing {} or more: {}. The courier {}.", card.name, card.roll,
                                           roll, caught ? "is caught" : "gets through"},
                                  .title = {"{}", card.name},
                                  .result = caught ? "Caught" : "Gets through",
                                  .terms = Message("Needs {} or more", card.roll)};
        });
        const PieceId taken =
            caught ? game.host().draw(game.cards.hand[enemyOf(side)], ST_ANYWHERE) : PieceId::None;
        if (!game.cards.all.contains(taken))
            return again();
        game.moveCard(taken, game.cards.hand[side]);
        game.log("5.51", "The {} take a card from the {} hand.", side, enemyOf(side));
        // Both players know the card; a spectator does not.
        game.host().log(Message("It is {}.", game.cards[taken].name)
                            .onlyFor(sdk::audienceOf(seatOf(side)) | sdk::audienceOf(seatOf(enemyOf(side)))));
        return again();
    }
};

struct Bigot : EnemyHasACard {
    static Next resolve(Game& game, Side side, const Card& /*card*/) {
        discardAtRandom(game, enemyOf(side), "5.51");
        return again();
    }
};

struct MinisterialCrisis : EnemyHasACard {
    static Next resolve(Game& /*game*/, Side /*side*/, const Card& /*card*/) { return call(ForcedDiscard{}); }
};

struct WilliamPitt : PlainEvent {
    static Next resolve(Game& game, Side side, const Card& card) {
        game.set(game.tracks.pitt, true);
        game.log("5.51", "From the next deal the {} hold {} cards. Highlanders can now be played.", side,
                 game.charts.handSizes.britishAfterPitt);
        releaseLeaders(game, std::numeric_limits<int>::max());
        return call(Recovery{side, card.namedCards});
    }
};

struct DiplomaticRevolution : PlainEvent {
    static Next resolve(Game& game, Side side, const Card& card) {
        game.set(game.tracks.diplomaticRevolution, true);
        game.log("5.51", "From the next deal the {} hold {} cards.", side,
                 game.charts.handSizes.frenchAfterRevolution);
        return call(Recovery{side, card.namedCards});
    }
};

} // namespace

const EventRules events::courierIntercepted = rulesOf<CourierIntercepted>;
const EventRules events::bigot = rulesOf<Bigot>;
const EventRules events::ministerialCrisis = rulesOf<MinisterialCrisis>;
const EventRules events::williamPitt = rulesOf<WilliamPitt>;
const EventRules events::diplomaticRevolution = rulesOf<DiplomaticRevolution>;

Next ForcedDiscard::run(Game& game) const {
    game.host().disclose(); // whether any such card is held
    // Asked even with one card to choose from: no pause would tell that there was no second.
    if (tally(*this, game).count() > 0)
        return ask();
    game.log("5.51", "The {} hold no such card.", actor(game));
    return done();
}

Message ForcedDiscard::prompt(const Game& game) {
    return {"{}: {}, discard one of your reinforcement cards.", game.cardName(), actor(game)};
}

void ForcedDiscard::offer(const Game& game, Offers& offers) {
    offers.add(Verb::Discard, game.card().namedCards & game.hand(enemyOf(game.phase().side)),
               {"5.51", "The event does not take that card."});
}

Next ForcedDiscard::act(Game& game, Action action) {
    game.discard(action.piece());
    game.log("5.51", "The {} discard {}.", actor(game), action.piece());
    return done();
}

Next Recovery::run(Game& game) const {
    return tally(*this, game).count() > 1 ? ask() : done();
}

Message Recovery::prompt(const Game& /*game*/) const {
    return {costsACard ? "{}, you may take a card back from the discard pile, if you give up one picked at "
                         "random from your hand."
                       : "{}, you may take a card back from the discard pile.",
            side};
}

void Recovery::offer(const Game& game, Offers& offers) const {
    if (!costsACard || game.hand(side).any())
        offers.add(Verb::Take, cards & game.cardsIn(game.cards.discardPile),
                   {costsACard ? "14.6" : "5.51",
                    "Only certain reinforcement cards can be taken, and only from the discard pile."});
    offers.add(Verb::Decline);
}

Next Recovery::act(Game& game, Action action) const {
    if (action.verb == Verb::Decline)
        return done();
    if (costsACard)
        discardAtRandom(game, side, "14.6");
    game.log(costsACard ? "14.6" : "5.22", "The {} take {} from the discard pile. Its value is {}.", side,
             action.piece(), game.cards[action.piece()].value);
    game.moveCard(action.piece(), game.cards.hand[side]);
    return done();
}

} // namespace ww
