#include "procedures.hpp"

namespace millford {
namespace {

using sdk::refuseIf;

constexpr int wornFace = 1;

void takeLoss(Game& game, PieceId unit) {
    const bool worn = game.table().faceOf(unit) == wornFace;
    if (worn)
        game.host.move(unit, game.facts[unit].pool);
    else
        game.host.setFace(unit, wornFace);
    game.host.log(ST_PLAIN, "4", "{} is {}.", unit, worn ? "removed" : "worn");
}

Next attack(Game& game, PieceId attacker, PieceId defender) {
    sdk::Roll roll(game.host, "attack", game.onTurn());
    roll.add(attackModifiers(game, attacker, defender));
    const int outcome =
        game.host.result("attack", game.onTurn(), game.facts.attack.result(roll.total()), LossAndRetreat);
    roll.log([&] {
        return sdk::RollStory{.rule = "3",
                              .line = {"{} attacks {}: {}. The defender {}.", attacker, defender, roll,
                                       outcome == Holds ? "holds" : "gives way"},
                              .title = {"Attack on {}", defender},
                              .result = outcomeNames.at(static_cast<std::size_t>(outcome)),
                              .cell = game.facts.attack.cell(roll.total()),
                              .pieces = Units{attacker}};
    });
    if (outcome == LossAndRetreat)
        takeLoss(game, defender);
    return outcome == Holds ? Next(sdk::done()) : sdk::become(Retreat{defender});
}

void endRound(Game& game) {
    const Facts& facts = game.facts;
    const int round = game.table().track(facts.round);
    for (const PieceId unit : game.unitsOf(facts.red))
        if (facts.objectives.contains(game.table().placeOf(unit)))
            return game.host.finish(facts.red,
                                    sdk::Message("Red wins: {} stands in the mill.", unit).citing("5"));
    if (round >= facts.roundsByScenario.at(sdk::slotOf(game.table().scenario())))
        return game.host.finish(facts.blue, sdk::Message("Blue wins: Red has run out of time.").citing("5"));
    game.host.setTrack(facts.round, round + 1);
}

} // namespace

sdk::Refusal whyNotStand(const Game& game, PieceId unit, PlaceId hex) {
    if (game.facts[hex].cost == 0)
        return {"2", "No unit can stand in that terrain."};
    return refuseIf((game.unitsAt(hex) - Units{unit}).any(), "2", "A hex holds one unit.");
}

sdk::Modifiers attackModifiers(const Game& game, PieceId attacker, PieceId defender) {
    return sdk::Modifiers()
        .add(game.facts[attacker].strength, "strength", "3")
        .add(-game.facts[defender].strength, "enemy strength", "3")
        .add(-game.facts[game.table().placeOf(defender)].cover, "cover", "3");
}

Next Turn::run(Game& /*game*/) {
    return sdk::ask();
}

sdk::Message Turn::prompt(const Game& game) {
    return {"{}: choose a unit to act with, or end your turn.", game.onTurn()};
}

void Turn::offer(const Game& game, Offers& offers) {
    offers.add(Verb::Choose, game.unitsOf(game.onTurn()), {"1", "Choose one of your own units on the board."},
               [&](PieceId unit) {
                   return refuseIf(game.spent().contains(unit), "1", "That unit has acted this turn.");
               });
    offers.add(Verb::EndTurn);
}

Next Turn::act(Game& game, Action action) {
    if (action.verb == Verb::Choose) {
        game.host.setProperty(sdk::refOf(action.piece()), game.facts.spent, sdk::valueOf(1));
        return sdk::call(Advance{action.piece(), game.facts[action.piece()].movement});
    }
    for (const PieceId unit : game.spent())
        game.host.unsetProperty(sdk::refOf(unit), game.facts.spent);
    const bool roundIsOver = game.onTurn() == game.facts.blue;
    game.host.setTrack(game.facts.turn, roundIsOver ? 0 : 1);
    if (roundIsOver)
        endRound(game);
    if (!game.table().finished())
        game.host.log(ST_HEADING, nullptr, "Round {}: {}", game.table().track(game.facts.round),
                      game.onTurn());
    return sdk::again();
}

Next Advance::run(Game& game) const {
    Offers choices;
    offer(game, choices);
    return choices.count() > 1 ? sdk::ask() : sdk::done(); // stopping is always one of them
}

sdk::Message Advance::prompt(const Game& /*game*/) const {
    return {"Move {}, attack a neighbour, or stop. Points left: {}.", unit, points};
}

void Advance::offer(const Game& game, Offers& offers) const {
    const Hexes around = game.around(unit);
    offers.add(Verb::Move, around, {"2", "A unit moves one hex at a time."}, [&](PlaceId hex) {
        const sdk::Refusal barred = whyNotStand(game, unit, hex);
        return barred ? barred
                      : refuseIf(game.facts[hex].cost > points, "2", "The unit has too few points left.");
    });
    const Units enemies = game.facts.units.where([&](PieceId other) {
        return around.contains(game.table().placeOf(other)) &&
               game.table().ownerOf(other) != game.table().ownerOf(unit);
    });
    offers.add(Verb::Attack, enemies, {"3", "Only an adjacent enemy can be attacked."});
    offers.add(Verb::Stop);
}

Next Advance::act(Game& game, Action action) {
    if (action.verb != Verb::Move)
        return action.verb == Verb::Attack ? attack(game, unit, action.piece()) : sdk::done();
    points -= game.facts[action.place()].cost;
    game.host.move(unit, action.place());
    game.host.log(ST_PLAIN, nullptr, "{} moves to {}.", unit, action.place());
    return sdk::again();
}

Next Retreat::run(Game& game) const {
    Offers choices;
    offer(game, choices);
    if (choices.count() > 0)
        return choices.count() == 1 ? act(game, choices.last()) : sdk::ask();
    if (game.onBoard(unit))
        takeLoss(game, unit);
    return sdk::done();
}

sdk::Message Retreat::prompt(const Game& /*game*/) const {
    return {"Choose where {} retreats.", unit};
}

void Retreat::offer(const Game& game, Offers& offers) const {
    offers.add(Verb::Retreat, game.around(unit), {"4", "A retreat is one hex."},
               [&](PlaceId hex) { return whyNotStand(game, unit, hex); });
}

Next Retreat::act(Game& game, Action action) const {
    game.host.move(unit, action.place());
    game.host.log(ST_PLAIN, "4", "{} retreats to {}.", unit, action.place());
    return sdk::done();
}

} // namespace millford
