#include "procedures/procedures.hpp"
#include "rules/consequences.hpp"

namespace ww {
namespace {

/// A gain that the markers do not show yet. The players may or may not have moved the score for it.
std::optional<Consequence> unrecordedGain(const Game& game) {
    for (const Consequence& consequence : allConsequences(game))
        if (consequence.kind == Consequence::Kind::FortressReverts ||
            consequence.kind == Consequence::Kind::KeySpaceTaken)
            return consequence;
    return std::nullopt;
}

bool cardsAreBeingPlayed(const Game& game) {
    return game.read<Stage>(game.tracks.stage) == Stage::Actions;
}

} // namespace

Next Stocktaking::run(Game& game) {
    if (step == Step::Turn)
        return ask();
    // A procedure that carries on deals with its own spaces.
    if (carryOn && interrupting)
        return done();
    for (const Side side : bothSides) {
        const Spaces invested = game.strongholds(side) & game.withUnitsOutside(enemyOf(side));
        if (const PlaceId space = ((invested & game.withUnitsOutside(side)) - asked).first();
            space != PlaceId::None) {
            asked.insert(space);
            return call(Shelter{side, space});
        }
    }
    step = Step::Scores;
    return unrecordedGain(game) ? ask() : supersede();
}

Message Stocktaking::prompt(const Game& game) const {
    if (step == Step::Turn) {
        if (interrupting)
            return {"The rules take over. The log says where they left off: carry on from there, or say who "
                    "plays next."};
        return {cardsAreBeingPlayed(game)
                    ? "The rules take over. Check the year, the season and the score, and say "
                      "who plays the next card."
                    : "The rules take over. The Phase track is not at the Action Phases: carry "
                      "on from there, or say who plays the next card."};
    }
    const Consequence gain = unrecordedGain(game).value_or(Consequence{.space = PlaceId::None});
    return {"{} has passed to the {}. Have you already moved the score for that?", gain.space, gain.side};
}

void Stocktaking::offer(const Game& game, Offers& offers) const {
    if (step == Step::Turn) {
        if (interrupting || !cardsAreBeingPlayed(game))
            offers.add(Verb::CarryOn);
        offers.add(Verb::NextToPlay, bothSides, allowed);
    } else if (unrecordedGain(game)) {
        offers.add(Verb::Score);
        offers.add(Verb::Scored);
    }
}

Next Stocktaking::act(Game& game, Action action) {
    if (step == Step::Scores) {
        if (const auto gain = unrecordedGain(game))
            recordGain(game, *gain, action.verb == Verb::Score);
        return again();
    }
    step = Step::Garrisons;
    carryOn = action.verb == Verb::CarryOn;
    if (!carryOn) {
        const Side side = sideOf(action.seat());
        game.set(game.tracks.stage, Stage::Actions);
        game.set(game.tracks.turn, side);
        game.set(game.tracks.passed[side], false);
        game.log("4.0", "The {} play the next card.", side);
    }
    return again();
}

} // namespace ww
