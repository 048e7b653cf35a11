#include "events/events.hpp"
#include "procedures/procedures.hpp"
#include "rules/moments.hpp"

namespace ww {
namespace {

/// Those of `cards` that the side might hold and play, for all that anyone else knows.
Pieces mightHold(const Game& game, Side side, const Pieces& cards) {
    if (game.table().stack(game.cards.hand[side]).empty())
        return {};
    const Spaces unseen{game.cards.hand[Side::French], game.cards.hand[Side::British], game.cards.drawPile};
    return (cards & game.cards.eventOpenTo[side]).where([&](PieceId card) {
        return unseen.contains(game.where(card));
    });
}

} // namespace

bool mayRespond(const Game& game, Side side, const Pieces& cards) {
    const Pieces possible = mightHold(game, side, cards);
    return game.option(Option::SkipWindows) ? possible.overlaps(game.hand(side)) : possible.any();
}

Response windowFor(const Game& game, Event event, Side side, PlaceId space, bool conditionsHold) {
    Response window{.side = side, .space = space};
    (conditionsHold ? window.fitting : window.barred) = game.cards.copies[event];
    return window;
}

void playResponse(Game& game, Side side, PieceId card) {
    spendOnEvent(game, card);
    game.log("5.56", "The {} play {}.", side, card);
}

Next Response::run(Game& game) const {
    return mayRespond(game, side, fitting) ? ask() : done();
}

Message Response::prompt(const Game& game) const {
    // By name, not by card: which copy is where is a secret.
    std::vector<const char*> names;
    for (Pieces left = mightHold(game, side, fitting); left.any();
         left -= game.cards.copies[game.cards[left.first()].event])
        names.push_back(game.cards[left.first()].name);
    const PieceId lead = game.mover().force.lead;
    const Pieces company = game.company();
    if (fitting.overlaps(game.cards.copies[Event::FoulWeather] | game.cards.copies[Event::LakeSchooner]))
        return {"{} is leaving {} with strength {}. {}, at {} you may play, if you hold it: {}.",
                lead,
                game.moverSpace(),
                game.strength(company),
                side,
                space,
                names,
                company};
    return {"{}, at {} you may play, if you hold it: {}.", side, space, names};
}

void Response::offer(const Game& game, Offers& offers) const {
    offers.add(Verb::Respond, game.cards.responses & game.hand(side),
               {"5.56", "That card cannot be played at this moment."}, [&](PieceId card) {
                   if (!game.cards.eventOpenTo[side].contains(card))
                       return Refusal{"5.12", "That is the other side's event."};
                   if (game.cards[card].event == Event::Ambush && barred.contains(card) &&
                       game.map.cultivated.contains(space))
                       return Refusal{"7.56", "There is no ambush in a cultivated space."};
                   return fitting.contains(card) ? allowed
                                                 : Refusal{"5.56", momentOf(game.cards[card].event)};
               });
    offers.add(Verb::Decline);
}

Next Response::act(Game& game, Action action) {
    if (action.verb == Verb::Decline)
        return done();
    playResponse(game, side, action.piece());
    played.insert(action.piece());
    fitting -= game.cards.copies[game.cards[action.piece()].event];
    return again();
}

} // namespace ww
