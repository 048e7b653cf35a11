#include "procedures/procedures.hpp"

namespace ww {
namespace {

const char* kindOf(const Counters& counters, const Pieces& units) {
    if (units.overlaps(counters.provincials[Colonies::Northern]))
        return "a Northern Provincial";
    if (units.overlaps(counters.provincials[Colonies::Southern]))
        return "a Southern Provincial";
    return units.overlaps(counters.indians) ? "an Indian unit" : "a Regular";
}

} // namespace

Pieces Losses::units(const Game& game) const {
    const bool wallsAreNoHelp = kind == Kind::Assault || kind == Kind::Disease;
    return (wallsAreNoHelp ? game.at(space, side) : game.outside(space, side)) & game.counters.units;
}

const char* Losses::rule() const {
    constexpr ArrayBy<Kind, const char*, 5> rules{{"7.6", "9.14", "10.31", "5.51", "14.2"}};
    return rules[kind];
}

bool Losses::drilledFirst(const Game& game) const {
    return drilledSteps > 0 && units(game).overlaps(game.counters.drilled);
}

Refusal Losses::whyNot(const Game& game, PieceId unit) const {
    if (freeChoice())
        return allowed;
    const Pieces liable = drilledFirst(game) ? units(game) & game.counters.drilled : units(game);
    if (!liable.contains(unit))
        return kind == Kind::Assault
                   ? Refusal{"9.14", "In an assault, Drilled Troops take every loss while they last."}
                   : Refusal{"7.62", "Half the losses, rounded up, fall on Drilled Troops first."};
    return refuseIf(game.reduced().contains(unit) && (liable - game.reduced()).any(),
                    kind == Kind::Disease ? rule() : "7.63",
                    "No unit is eliminated while a full one can take the step.");
}

bool Losses::orderIsImmaterial(const Game& game, const Pieces& eligible) const {
    const Pieces all = units(game);
    const Pieces full = all - game.reduced();
    if (eligible.size() == 1 || steps >= all.size() + full.size())
        return true;
    if (freeChoice())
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
    if (kind == Kind::Disease)
        return {"{}: {}, take your losses at {}. Steps left: {}. Any Indians there are then eliminated.",
                game.cardName(), side, space, steps};
    if (kind == Kind::Militia)
        return {"{}, the raid costs the {} a step. Choose the unit.", side, space};
    if (kind == Kind::Battle && drilledFirst(game))
        return {"{}, take your losses at {}. Steps left: {}. Drilled Troops must lose the next {}.", side,
                space, steps, drilledSteps};
    return {"{}, take your losses at {}. Steps left: {}.", side, space, steps};
}

void Losses::offer(const Game& game, Offers& offers) const {
    offers.add(Verb::Lose, units(game), {"7.6", "Losses fall on your units that took part."},
               [&](PieceId unit) { return whyNot(game, unit); });
}

Next Losses::act(Game& game, Action action) {
    game.loseStep(action.piece(), rule());
    --steps;
    drilledSteps = std::max(0, drilledSteps - 1);
    return again();
}

const char* Elimination::rule() const {
    constexpr ArrayBy<Cause, const char*, 4> rules{{"11.2", "5.54", "5.51", "5.55"}};
    return rules[cause];
}

void Elimination::remove(Game& game, const Pieces& pieces) const {
    if (cause == Cause::Recall)
        game.recall(pieces, rule());
    else
        game.eliminate(pieces, rule());
}

Next Elimination::run(Game& game) const {
    const Pieces left = candidates & game.onMap();
    if (left.empty() || left.size() <= spared)
        return done();
    if (spared > 0)
        return ask();
    remove(game, left);
    return done();
}

Message Elimination::prompt(const Game& game) const {
    const Pieces left = candidates & game.onMap();
    const int toGo = left.size() - spared;
    switch (cause) {
    case Cause::Attrition:
        return {"Winter attrition at {}: choose reduced units to eliminate. Still to go: {}.",
                game.where(left), toGo};
    case Cause::Assemblies:
        return {
            "The Assemblies will not keep so many Provincials: choose which to eliminate. Still to go: {}.",
            toGo};
    case Cause::Recall:
        return {"Only {} leaders of the highest Command may serve, and another has been drawn. Choose who "
                "leaves the game: {}.",
                game.facts.mostTopLeaders, left};
    case Cause::Event: break;
    }
    return {"{}: {}, choose {} to eliminate. Still to go of that kind: {}.", game.cardName(), side,
            kindOf(game.counters, left), toGo};
}

void Elimination::offer(const Game& game, Offers& offers) const {
    const Pieces left = candidates & game.onMap();
    const Refusal notAmong{rule(), "That piece is not one of those being chosen from now."};
    if (left.size() > spared)
        offers.add(Verb::Eliminate, cause == Cause::Attrition ? game.onMap(side) : left, notAmong,
                   [&](PieceId piece) {
                       if (left.contains(piece))
                           return allowed;
                       return game.counters.drilled.contains(piece)
                                  ? notAmong
                                  : Refusal{"11.1", "Only Drilled Troops suffer in winter."};
                   });
}

Next Elimination::act(Game& game, Action action) {
    if (!candidates.contains(action.piece()))
        ++spared; // it goes instead of one of them
    remove(game, {action.piece()});
    return again();
}

} // namespace ww
