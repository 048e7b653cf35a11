#include "rules/deal.hpp"

namespace ww {
namespace {

int handSize(const Game& game, Side side) {
    const auto& sizes = game.charts.handSizes;
    if (side == Side::British)
        return game.read<bool>(game.tracks.pitt) ? sizes.britishAfterPitt : sizes.usual;
    if (game.read<bool>(game.tracks.quiberon))
        return sizes.frenchAfterQuiberon;
    return game.read<bool>(game.tracks.diplomaticRevolution) ? sizes.frenchAfterRevolution : sizes.usual;
}

void reshuffle(Game& game, const char* cause) {
    for (const PieceId card : game.cardsIn(game.cards.discardPile))
        game.moveCard(card, game.cards.drawPile);
    game.host().shuffle(game.cards.drawPile);
    game.log("5.25", "{} The discards are shuffled into the draw pile.", cause);
}

void refillIfEmpty(Game& game) {
    if (game.table().stack(game.cards.drawPile).empty() && game.cardsIn(game.cards.discardPile).any())
        reshuffle(game, "The draw pile has run out.");
}

/// False if there is no card left anywhere.
bool dealOne(Game& game, Side side) {
    refillIfEmpty(game);
    const PieceId card = game.host().draw(game.cards.drawPile);
    if (card != PieceId::None)
        game.moveCard(card, game.cards.hand[side]);
    return card != PieceId::None;
}

/// 14.1: once either has been played, the other comes back to its side from the discard pile.
void deliverPittOrRevolution(Game& game) {
    const auto deliver = [&](Event event, Side side) {
        for (const PieceId card : game.cards.copies[event] & game.cardsIn(game.cards.discardPile)) {
            game.log("14.1", "The {} are dealt {} from the discard pile.", side, card);
            game.moveCard(card, game.cards.hand[side]);
        }
    };
    if (game.read<bool>(game.tracks.diplomaticRevolution))
        deliver(Event::WilliamPitt, Side::British);
    if (game.read<bool>(game.tracks.pitt) && !game.read<bool>(game.tracks.quiberon))
        deliver(Event::DiplomaticRevolution, Side::French);
}

} // namespace

void deal(Game& game) {
    const Tracks& tracks = game.tracks;
    game.heading("{} Season of {}", game.read<Season>(tracks.season) == Season::Early ? "Early" : "Late",
                 game.read(tracks.year));
    for (const Side side : bothSides) {
        game.set(tracks.held[side], game.hand(side).any());
        game.set(tracks.passed[side], false);
    }
    for (const TrackId playedThisSeason : game.cards.seasonTracks)
        game.set(playedThisSeason, false);
    if (game.option(Option::PittAndRevolution))
        deliverPittOrRevolution(game);
    // No event takes Surrender! back, so if it lies there it was discarded in the season just ended.
    if (game.cardsIn(game.cards.discardPile).overlaps(game.cards.copies[Event::Surrender]))
        reshuffle(game, "Surrender! was discarded.");

    for (bool dealt = true; dealt;) {
        dealt = false;
        for (const Side side : bothSides)
            if (game.hand(side).size() < handSize(game, side))
                dealt = dealOne(game, side) || dealt;
    }
    refillIfEmpty(game);
    game.log("4.0", "The French hold {} cards and the British {}.", game.hand(Side::French).size(),
             game.hand(Side::British).size());
    game.set(tracks.turn, game.read<bool>(tracks.quiberon) ? Side::British : Side::French);
}

void releaseLeaders(Game& game, int year) {
    const Pieces due = game.at(game.facts.setAside).where([&](PieceId leader) {
        return game.counters[leader].joinsPoolIn != 0 && game.counters[leader].joinsPoolIn <= year;
    });
    game.move(due, game.facts.leaderPool);
    if (due.any())
        game.log("5.55", "Joining the British leader pool: {}.", due);
}

} // namespace ww
