#include "procedures.hpp"

namespace tread {
namespace {

Places contested(const Game& game) {
    Places counties = game.facts.counties;
    std::erase_if(counties, [&](PlaceId county) {
        return game.unitsAt(county, game.facts.british).empty() ||
               game.unitsAt(county, game.facts.rebels).empty();
    });
    return counties;
}

/// Within a State, the order of some Counties is not known. Neither then comes before the other.
bool comesBefore(const Game& game, PlaceId one, PlaceId other) {
    const Places& all = game.facts.counties;
    if (game.stateOf(one) != game.stateOf(other))
        return std::ranges::find(all, one) < std::ranges::find(all, other);
    const auto orderOf = [&](PlaceId county) {
        return orderFrom(game.printedFor(county, "order").value_or(""));
    };
    if (orderOf(one) && orderOf(other))
        return orderOf(one) < orderOf(other);
    return orderOf(one) == 1 || orderOf(other) == lastInOrder;
}

} // namespace

Next BattlePhase::run(Game& /*game*/) {
    return sdk::ask();
}

sdk::Message BattlePhase::prompt(const Game& game) {
    if (contested(game).empty())
        return "Play by the printed rules, and move the units. A County with both sides in it will offer a "
               "battle.";
    return game.phase() == Phase::FirstBattle
               ? "The British attack. Choose the County to fight in next."
               : "The Rebels attack. Click the next County in the fixed order.";
}

void BattlePhase::offer(const Game& game, Offers& offers) {
    const Places battles = contested(game);
    offers.add(Verb::Fight, battles, {"1", "A battle needs ground units of both sides in one County."},
               [&](PlaceId county) {
                   const auto earlier = std::ranges::find_if(
                       battles, [&](PlaceId one) { return one != county && comesBefore(game, one, county); });
                   return game.phase() == Phase::FirstBattle || earlier == battles.end()
                              ? sdk::allowed
                              : sdk::Refusal{"1", "The battle in {} comes first.", sdk::refOf(*earlier)};
               });
    offers.add(Verb::NextPhase, sdk::refuseIf(!battles.empty(), "1", "There is still a battle to fight."));
}

Next BattlePhase::act(Game& game, Action action) {
    constexpr std::array names{"First Battle Phase", "Second Battle Phase", "Rebel Campaigns Phase"};
    const Facts& facts = game.facts;
    if (action.verb == Verb::Fight)
        return sdk::call(Battle{action.place()});
    const int turn = game.table().track(facts.turn);
    const bool turnIsOver = game.phase() >= Phase::RebelCampaigns;
    if (turnIsOver && turn == facts.lastTurn) {
        game.host.finish(SeatId::None, "The last battle phase is over. The printed rules say who has won.");
        return sdk::done();
    }
    game.host.setTrack(facts.turn, turn + (turnIsOver ? 1 : 0));
    game.host.setTrack(facts.phase, turnIsOver ? 0 : sdk::indexOf(game.phase()) + 1);
    game.host.log(ST_HEADING, nullptr, "Turn {}: {}", game.table().track(facts.turn),
                  names.at(sdk::slotOf(game.phase())));
    return sdk::again();
}

} // namespace tread
