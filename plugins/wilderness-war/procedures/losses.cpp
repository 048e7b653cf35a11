#include "procedures/procedures.hpp"

namespace ww {

Pieces Losses::units(const Game& game) const {
    return (kind == Kind::Assault ? game.at(space, side) : game.outside(space, side)) & game.counters.units;
}

bool Losses::drilledFirst(const Game& game) const {
    return drilledSteps > 0 && units(game).overlaps(game.counters.drilled);
}

Refusal Losses::whyNot(const Game& game, PieceId unit) const {
    if (kind == Kind::Raid)
        return allowed;
    const Pieces liable = drilledFirst(game) ? units(game) & game.counters.drilled : units(game);
    if (!liable.contains(unit))
        return kind == Kind::Assault
                   ? Refusal{"9.14", "In an assault, Drilled Troops take every loss while they last."}
                   : Refusal{"7.62", "Half the losses, rounded up, fall on Drilled Troops first."};
    return refuseIf(game.reduced().contains(unit) && (liable - game.reduced()).any(), "7.63",
                    "No unit is eliminated while a full one can take the step.");
}

bool Losses::orderIsImmaterial(const Game& game, const Pieces& eligible) const {
    const Pieces all = units(game);
    const Pieces full = all - game.reduced();
    if (eligible.size() == 1 || steps >= all.size() + full.size())
        return true;
    if (kind == Kind::Raid)
        return false;
    const bool allEligibleAreHit = (drilledFirst(game) ? drilledSteps : steps) >= eligible.size();
    const bool allFullAreHit = eligible.overlaps(full) && steps >= full.size();
    return allEligibleAreHit || allFullAreHit;
}

Next Losses::run(Game& game) {
    const Pieces eligible = units(game).where([&](PieceId unit) { return !whyNot(game, unit); });
    if (steps <= 0 || eligible.empty())
        return done();
    return orderIsImmaterial(game, eligible) ? act(game, {Verb::Lose, sdk::indexOf(eligible.first())})
                                             : ask();
}

Message Losses::prompt(const Game& game) const {
    if (kind == Kind::Battle && drilledFirst(game))
        return {"{}, take your losses at {}. Steps left: {}, the next {} from Drilled Troops.", side, space,
                steps, drilledSteps};
    return {"{}, take your losses at {}. Steps left: {}.", side, space, steps};
}

void Losses::offer(const Game& game, Offers& offers) const {
    offers.add(Verb::Lose, units(game), {"7.6", "Losses fall on your units that took part."},
               [&](PieceId unit) { return whyNot(game, unit); });
}

Next Losses::act(Game& game, Action action) {
    constexpr ArrayBy<Kind, const char*, 3> rules{{"7.6", "9.14", "10.31"}};
    game.loseStep(action.piece(), rules[kind]);
    --steps;
    drilledSteps = std::max(0, drilledSteps - 1);
    return again();
}

Next Elimination::run(Game& game) const {
    const Pieces left = candidates & game.onMap();
    if (left.size() <= spared)
        return done();
    if (spared > 0)
        return ask();
    game.eliminate(left, rule());
    return done();
}

Message Elimination::prompt(const Game& game) const {
    const Pieces left = candidates & game.onMap();
    if (cause == Cause::Attrition)
        return {"Winter attrition at {}: choose reduced units to eliminate. Still to go: {}.",
                game.where(left), left.size() - spared};
    return {"The Assemblies will not keep so many Provincials: choose which to eliminate. Still to go: {}.",
            left.size() - spared};
}

void Elimination::offer(const Game& game, Offers& offers) const {
    if (const Pieces left = candidates & game.onMap(); left.size() > spared)
        offers.add(Verb::Eliminate, left, {rule(), "That unit is not one of those at risk."});
}

Next Elimination::act(Game& game, Action action) const {
    game.eliminate({action.piece()}, rule());
    return again();
}

} // namespace ww
