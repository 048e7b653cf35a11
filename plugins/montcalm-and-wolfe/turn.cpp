#include "procedures.hpp"

namespace montcalm {
namespace {

using sdk::refuseIf;

int regularsAtTheExit(const Game& game) {
    return game.onTurn() == game.facts.british
               ? game.strengthOf(game.britishRegularsAt(game.facts.sites.exit))
               : 0;
}

void sendWest(Game& game, int wanted) {
    const Facts& facts = game.facts;
    int sent = 0;
    for (const PieceId unit : game.britishRegularsAt(facts.sites.exit)) {
        const int part = std::min(wanted - sent, game.strengthOf(unit));
        if (part == game.strengthOf(unit)) {
            game.host.move(unit, facts.goneWest);
        } else if (part > 0) {
            game.host.setProperty(sdk::refOf(unit), facts.keys.strength,
                                  sdk::valueOf(game.strengthOf(unit) - part));
            const PieceId detachment = game.host.create(facts.britishRegulars, facts.british, facts.goneWest);
            game.host.setProperty(sdk::refOf(detachment), facts.keys.strength, sdk::valueOf(part));
        }
        sent += part;
    }
    game.host.setTrack(facts.sentWest, std::min(game.table().track(facts.sentWest) + sent,
                                                facts.module.number(facts.sentWest, "most")));
    game.host.log(ST_PLAIN, "9",
                  "British Regulars leave {} for Fort Niagara: strength {}, which makes {} in all.",
                  facts.sites.exit, sent, game.table().track(facts.sentWest));
}

Next endTurn(Game& game) {
    const Facts& facts = game.facts;
    occupyForts(game);
    checkGarrisons(game);
    const bool monthIsOver = game.onTurn() == facts.french;
    if (monthIsOver) {
        scoreTurn(game);
        if (game.turn() == std::ssize(facts.monthBoxes)) {
            finishGame(game);
            return sdk::done();
        }
        game.host.setTrack(facts.month, game.turn());
    }
    game.host.setTrack(facts.side, monthIsOver ? 0 : 1);
    game.host.log(ST_HEADING, nullptr, "{}: {}", game.monthBox(), game.onTurn());
    return sdk::call(Reinforcements{});
}

} // namespace

Next Turn::run(Game& /*game*/) {
    return sdk::ask();
}

sdk::Message Turn::prompt(const Game& game) {
    return {"{}: move and fight by the rules of 1776, then end your turn.", game.onTurn()};
}

void Turn::offer(const Game& game, Offers& offers) {
    offers.add(Verb::EndTurn, game.onTurn() == game.facts.british ? whyNotAtTiconderoga(game) : sdk::allowed);
    offers.add(Verb::BringIn, unitsWaiting(game), {"8", "That unit is not due yet."});
    offers.add(Verb::Build, refuseIf(!FortWork{true}.possible(game), "1",
                                     "You have no Regulars or Colonials where a fort could be built."));
    offers.add(Verb::Raze,
               refuseIf(!FortWork{false}.possible(game), "4", "You hold no fort that can be destroyed."));
    offers.add(Verb::SendWest, refuseIf(regularsAtTheExit(game) == 0, "9",
                                        "Only British Regulars in the exit hex can be sent west."));
}

std::optional<st_range> Turn::range(const Game& game, Action /*action*/) {
    return st_range{1, std::max(1, regularsAtTheExit(game))};
}

Next Turn::act(Game& game, Action action) {
    switch (action.verb) {
    case Verb::BringIn: return sdk::call(Arrival{action.piece()});
    case Verb::Build:
    case Verb::Raze: return sdk::call(FortWork{action.verb == Verb::Build});
    case Verb::SendWest: sendWest(game, action.number()); return sdk::again();
    default: return endTurn(game);
    }
}

} // namespace montcalm
