#include "events/events.hpp"
#include "procedures/procedures.hpp"

namespace ww {
namespace {

Next passTheTurn(Game& game) {
    game.set(game.tracks.turn, enemyOf(game.phase().side));
    game.phase() = {};
    return done();
}

} // namespace

Next ActionPhase::run(Game& game) {
    const int value = game.cards[card].value;
    game.phase().forcesMaySail = value >= game.charts.limits.navalCardValue;
    switch (std::exchange(step, Step::LastChance)) {
    case Step::Activate: return call(Activation{.value = value});
    case Step::BuildStockades: return call(Construction{.forts = false, .points = value});
    case Step::BuildForts: return call(Construction{.forts = true, .points = value});
    case Step::PlayEvent: step = Step::AfterEvent; return resolveEvent(game);
    case Step::AfterEvent: return call(StandingChecks{});
    case Step::LastChance: break;
    }
    return game.demolitionDeclined() || whyNotDemolish(game, game.phase().side) ? passTheTurn(game) : ask();
}

Message ActionPhase::prompt(const Game& /*game*/) {
    return {"The card is spent. End your Action Phase, or demolish something first."};
}

void ActionPhase::offer(const Game& game, Offers& offers) {
    offers.add(Verb::EndPhase);
    offers.add(Verb::Demolish, whyNotDemolish(game, game.phase().side));
}

Next ActionPhase::act(Game& game, Action action) {
    return action.verb == Verb::Demolish ? call(Demolition{game.phase().side}) : passTheTurn(game);
}

void ActionPhase::skipped(Game& game) {
    passTheTurn(game);
}

} // namespace ww
