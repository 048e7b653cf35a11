#include "procedures/procedures.hpp"

namespace ww {
namespace {

/// Where the Assemblies would stand after the side played Colonial Politics.
int assembliesAfterPolitics(const Game& game, Side side) {
    return game.read(game.tracks.assemblies) + (side == Side::British ? 1 : -1);
}

Next colonialPolitics(Game& game) {
    constexpr std::array levels{"Reluctant", "Supportive", "Enthusiastic"};
    const Side side = game.phase().side;
    const int level = assembliesAfterPolitics(game, side);
    game.set(game.tracks.assemblies, level);
    game.log("5.54", "The Provincial Assemblies become {}.", levels.at(static_cast<std::size_t>(level)));
    return side == Side::French ? Next(call(ProvincialLimits{})) : again();
}

} // namespace

Refusal whyNotEvent(const Game& game, Side side, PieceId card) {
    if (!game.cards.eventOpenTo[side].contains(card))
        return {"5.12", "That is the other side's event."};
    if (game.cards.responses.contains(card))
        return {"5.56", "A response is played when its moment comes, not as an Action Phase."};
    switch (game.cards[card].event) {
    case Event::Campaign: return allowed;
    case Event::ColonialPolitics: {
        const int level = assembliesAfterPolitics(game, side);
        return refuseIf(level < 0 || level > sdk::indexOf(Assemblies::Enthusiastic), "5.51",
                        "The Assemblies are already at your end of the track.");
    }
    default: return {"5.51", "These rules do not carry out that event. Play the card for its value."};
    }
}

Next resolveEvent(Game& game, PieceId card) {
    if (game.cards[card].event == Event::ColonialPolitics)
        return colonialPolitics(game);
    game.phase().forcesMaySail = true;
    return call(Activation{.campaign = true});
}

Next ProvincialLimits::run(Game& game) {
    for (const Colonies kind : {Colonies::Northern, Colonies::Southern}) {
        const Pieces inPlay = game.onMap() & game.counters.provincials[kind];
        const int excess =
            inPlay.size() - game.charts.provincialLimits[game.read<Assemblies>(game.tracks.assemblies)][kind];
        if (const Pieces unbesieged = inPlay - game.inside(); excess > 0 && unbesieged.any())
            return call(Elimination{Elimination::Cause::Assemblies, Side::British, unbesieged,
                                    unbesieged.size() - excess});
    }
    return become(StandingChecks{});
}

Pieces mightHold(const Game& game, Side side, const Pieces& cards) {
    if (cards.empty() || game.hand(side).empty())
        return {};
    const Pieces unseen =
        game.hand(Side::French) | game.hand(Side::British) | game.cardsIn(game.cards.drawPile);
    return cards & unseen & game.cards.eventOpenTo[side];
}

Response windowFor(const Game& game, Event event, Side side, PlaceId space) {
    return {.side = side, .space = space, .fitting = game.cards.copies[event]};
}

void playResponse(Game& game, Side side, PieceId card) {
    game.spendOnEvent(card);
    game.log("5.56", "The {} play {}.", side, card);
}

Next Response::run(Game& game) const {
    return mightHold(game, side, fitting).any() ? ask() : done();
}

Message Response::prompt(const Game& game) const {
    // By name, not by card: which copy is where is a secret.
    std::vector<const char*> names;
    for (Pieces left = mightHold(game, side, fitting); left.any();
         left -= game.cards.copies[game.cards[left.first()].event])
        names.push_back(game.cards[left.first()].name);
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
