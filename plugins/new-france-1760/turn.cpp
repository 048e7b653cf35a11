#include "procedures.hpp"

namespace newfrance {
namespace {

Next beginTurnOf(Game& game, SeatId side) {
    const Facts& facts = game.facts;
    game.host.setTrack(facts.side, game.valueFor(side));
    game.host.setTrack(facts.sailed, 0);
    game.host.log(ST_HEADING, nullptr, "Turn {}, {} {}: {}", game.table().track(facts.turn),
                  game.isWinter() ? "winter" : "summer", game.table().track(facts.year), side);
    releaseBonuses(game);
    if (side == facts.british)
        musterQuakers(game);
    reviewRecalls(game);
    return side == facts.british ? sdk::become(Alarms{}) : Next(sdk::done());
}

sdk::Refusal whyNotEnd(const Game& game) {
    if (game.onTurn() == game.facts.french)
        for (const PieceId unit : game.intruders())
            if (const sdk::Refusal refusal = whyNotThere(game, unit, true))
                return refusal;
    return sdk::allowed;
}

void offerFrenchDeeds(const Game& game, Offers& offers) {
    offers.add(Verb::Transport, whyNoTransport(game));
    offers.add(Verb::Approach, sdk::refuseIf(game.quakers() != Quakers::AtPeace, "6",
                                             "Pennsylvania has been provoked already."));
    offers.add(Verb::Attack, sdk::refuseIf(game.quakers() >= Quakers::NextTurn, "6",
                                           "Pennsylvania cannot muster any sooner."));
}

} // namespace

Next passTheTurn(Game& game) {
    const Facts& facts = game.facts;
    const bool french = game.onTurn() == facts.french;
    if (french && !game.unitsAt(facts.philadelphia, facts.french).empty())
        provokeQuakers(game, Quakers::NextTurn);
    else if (french && game.isRaided(facts.philadelphia))
        provokeQuakers(game, Quakers::InTwoTurns);
    if (game.onTurn() == game.sideOn(facts.first))
        return beginTurnOf(game, french ? facts.british : facts.french);
    game.host.setTrack(facts.turn,
                       std::min(game.table().track(facts.turn) + 1, facts.module.number(facts.turn, "most")));
    game.host.setTrack(facts.season, 0);
    game.host.setTrack(facts.side, 0);
    return sdk::become(Calendar{});
}

Next Turn::run(Game& game) {
    return game.onTurn() == SeatId::None ? sdk::call(Calendar{}) : Next(sdk::ask());
}

sdk::Message Turn::prompt(const Game& game) {
    if (game.onTurn() == game.facts.french)
        return "French: play your turn on the printed game. Here, show the raiders, the units in port, and "
               "any fort that changes hands.";
    return "British: play your turn on the printed game. Here, flip the flag of any fort that changes hands.";
}

void Turn::offer(const Game& game, Offers& offers) {
    if (game.onTurn() == SeatId::None)
        return;
    offers.add(Verb::EndTurn, whyNotEnd(game));
    if (game.onTurn() == game.facts.french)
        offerFrenchDeeds(game, offers);
    else
        offers.add(Verb::March);
    offers.add(Verb::EndGame);
}

Next Turn::act(Game& game, Action action) {
    switch (action.verb) {
    case Verb::Transport: return sdk::call(Transport{});
    case Verb::March: return sdk::call(March{});
    case Verb::Approach: return sdk::call(Distance{});
    case Verb::Attack: provokeQuakers(game, Quakers::NextTurn); return sdk::again();
    case Verb::EndGame:
        game.host.finish(SeatId::None, "The game is over. The printed rules say who has won.");
        return sdk::done();
    default: break;
    }
    if (game.onTurn() == game.facts.french && game.intruders().size() > 1)
        return sdk::call(Distance{{}, true});
    return passTheTurn(game);
}

Next Calendar::run(Game& game) {
    const Facts& facts = game.facts;
    const int row = facts.turns.rowFor(game.table().track(facts.turn));
    const auto printed = [&](const char* heading) {
        return facts.turns.text(row, facts.turns.column(heading));
    };
    if (const auto year = sdk::parseInteger(printed("year").value_or("")))
        game.host.setTrack(facts.year, *year);
    if (const auto season = printed("season"))
        game.host.setTrack(facts.season, season == "summer" ? 1 : 2);
    if (const auto first = printed("first-player"))
        game.host.setTrack(facts.first, game.valueFor(first == "french" ? facts.french : facts.british));
    if (game.table().track(facts.season) == 0 || game.sideOn(facts.first) == SeatId::None)
        return sdk::ask();
    return beginTurnOf(game, game.sideOn(facts.first));
}

sdk::Message Calendar::prompt(const Game& game) {
    if (game.table().track(game.facts.season) != 0)
        return "By the printed rules, who moves first in a turn?";
    return {"On the printed turn track, is turn {} in summer or in winter? The year is {}.",
            game.table().track(game.facts.turn), game.table().track(game.facts.year)};
}

void Calendar::offer(const Game& game, Offers& offers) {
    const Facts& facts = game.facts;
    if (game.table().track(facts.season) != 0)
        return offers.add(Verb::First, std::array{facts.french, facts.british}, {});
    offers.add(Verb::Summer);
    offers.add(Verb::Winter);
    const bool yearIsTyped =
        facts.turns.text(facts.turns.rowFor(game.table().track(facts.turn)), facts.turns.column("year"))
            .has_value();
    if (!yearIsTyped && game.table().track(facts.year) < facts.module.number(facts.year, "most"))
        offers.add(Verb::NewYear);
}

Next Calendar::act(Game& game, Action action) {
    const Facts& facts = game.facts;
    if (action.verb == Verb::First)
        game.host.setTrack(facts.first, game.valueFor(action.seat()));
    else if (action.verb == Verb::NewYear)
        game.host.setTrack(facts.year, game.table().track(facts.year) + 1);
    else
        game.host.setTrack(facts.season, action.verb == Verb::Summer ? 1 : 2);
    return sdk::again();
}

} // namespace newfrance
