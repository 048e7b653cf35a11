#include "events/events.hpp"
#include "procedures/procedures.hpp"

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

Response windowFor(const Game& game, Event event, Side side, PlaceId space) {
    return {.side = side, .space = space, .fitting = game.cards.copies[event]};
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
    offers.add(Verb::Respond, fitting & game.hand(side) & game.cards.eventOpenTo[side],
               {"5.56", "That card cannot be played at this moment."});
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
