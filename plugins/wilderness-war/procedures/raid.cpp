#include "procedures/procedures.hpp"
#include "rules/replacements.hpp"

namespace ww {
namespace {

/// Enemy stockades and allied settlements, which have their own column and can be raided again and again.
Spaces defendedTargets(const Game& game) {
    const Side enemy = enemyOf(game.phase().side);
    return game.markers().stockades[enemy] | game.alliedSettlements(enemy);
}

} // namespace

Refusal whyNotRaid(const Game& game, PlaceId space) {
    const Side side = game.phase().side;
    if (!(game.map.homeland[enemyOf(side)] | defendedTargets(game)).contains(space))
        return {"10.1", "A raid falls on an enemy cultivated space, stockade or allied settlement."};
    const bool garrisoned =
        game.at(space, side).overlaps(game.counters.drilled) || game.withUnits(enemyOf(side)).contains(space);
    return refuseIf(garrisoned || (game.strongholds() | game.markers().stockades[side]).contains(space),
                    "10.11",
                    "There is no raid at a fort, a fortress or your own stockade, or with Drilled Troops.");
}

sdk::Alias raidTarget(const Game& game, PlaceId space) {
    const bool stockade = game.markers().stockades[enemyOf(game.phase().side)].contains(space);
    return stockade || !game.map.all.contains(space) ? game.map.fortAt(space)
                                                     : sdk::Alias{game.map[space].name, sdk::refOf(space)};
}

Next Raids::run(Game& game) {
    return askIfAnyChoice(*this, game);
}

Message Raids::prompt(const Game& /*game*/) {
    return {"Choose which raid to resolve next."};
}

void Raids::offer(const Game& game, Offers& offers) const {
    offers.add(Verb::Raid, game.where(pending & game.onMap()),
               {"10.1", "None of the activated Auxiliaries is there."},
               [&](PlaceId space) { return whyNotRaid(game, space); });
}

Next Raids::act(Game& game, Action action) {
    const Pieces raiders = game.at(action.place(), game.phase().side);
    game.phase().contested = action.place();
    game.phase().spent |= raiders;
    game.log("10.1", "The {} raid {} with {}.", game.phase().side, raidTarget(game, action.place()), raiders);
    return call(Raid{.space = action.place(), .raiders = raiders});
}

Pieces Raid::militiaAtHand(const Game& game) const {
    const Side defender = enemyOf(game.phase().side);
    const bool guarded =
        game.markers().stockades[defender].contains(space) && !game.mover().foughtIn.contains(space);
    return guarded ? game.militiaFor(space, defender) : Pieces{};
}

bool Raid::goesAhead(const Game& game) const {
    const bool rolled = step > Step::Roll;
    return !repelled && (rolled || game.at(space, game.phase().side).overlaps(game.counters.auxiliaries));
}

Next Raid::run(Game& game) {
    const Side side = game.phase().side;
    const Pieces present = game.at(space, side);
    if (repelled)
        raiders = {}; // 10.23: they must raid again wherever they have retreated to
    if (!goesAhead(game))
        step = Step::Finish;

    switch (step) {
    case Step::Militia: return militiaAtHand(game).any() ? ask() : act(game, {Verb::Decline});
    case Step::Blockhouses:
        step = Step::Roll;
        return call(windowFor(game, Event::Blockhouses, enemyOf(side), space));
    case Step::Roll: return roll(game);
    case Step::Losses: step = Step::Leaders; return call(Losses{Losses::Kind::Raid, side, space, stepsLost});
    case Step::Leaders:
        if (hitsLeaders)
            game.checkLeaders(present & game.counters.leaders, "10.32");
        step = Step::Finish;
        return call(GoingHome{.side = side,
                              .space = space,
                              .obliged = present - game.counters.drilled - game.counters.militia});
    case Step::Finish: break;
    }
    return endContest(game);
}

RaidChart::Column Raid::column(const Game& game) const {
    const bool defended = blockhousesPlayed || defendedTargets(game).contains(space) ||
                          game.read<bool>(game.tracks.blockhouses[enemyOf(game.phase().side)]);
    return defended ? RaidChart::Stockade : RaidChart::Cultivated;
}

sdk::Modifiers Raid::modifiers(const Game& game) const {
    const Side side = game.phase().side;
    const Charts& charts = game.charts;
    const Pieces present = game.at(space, side);
    const PieceId activated = game.mover().force.commander();
    return sdk::Modifiers()
        .add(game.counters.tacticsOf(present.contains(activated) ? activated : game.counters.senior(present)),
             "Tactics", "7.51")
        .addIf(present.overlaps(game.counters.rangers), charts.modifiers.raidingRangers, "Rangers", "10.3")
        .addIf(game.militiaFor(space, enemyOf(side)).size() >= charts.limits.militiaAgainstRaids,
               charts.modifiers.raidedMilitia, "Militia", "10.3");
}

Next Raid::roll(Game& game) {
    const Side side = game.phase().side;
    const Side defender = enemyOf(side);
    const RaidChart& chart = game.charts.raid;
    if (blockhousesPlayed && !game.option(Option::BlockhousesOneRaid))
        game.set(game.tracks.blockhouses[defender], true);
    const auto used = static_cast<RaidChart::Column>(game.host().column(
        "raid", seatOf(side), column(game), RaidChart::Cultivated, RaidChart::headings.data()));
    sdk::Roll dice = game.roll("raid", side);
    dice.add(modifiers(game));

    const RaidChart::Result result = chart.result(dice.total(), used);
    const bool success = game.host().whether("raid success", seatOf(side), result.success);
    stepsLost = game.host().result("raid losses", seatOf(side), result.losses);
    hitsLeaders = endangersLeaders(dice.natural(), used);
    dice.log([&] {
        return sdk::RollStory{.rule = "10.3",
                              .line = {"Raid on {}, on the {} column: {}. It {}. Steps lost: {}.",
                                       raidTarget(game, space), RaidChart::headings.at(used), dice,
                                       success ? "succeeds" : "fails", stepsLost},
                              .title = {"Raid on {}", raidTarget(game, space)},
                              .result = {"{}. Steps lost: {}", success ? "Success" : "Failure", stepsLost},
                              .terms = Message("{} column", RaidChart::headings.at(used)),
                              .cell = chart.cell(dice.total(), used),
                              .pieces = game.at(space, side)};
    });
    step = Step::Losses;
    const bool marked = success && plunder(game);
    if (marked && game.option(Option::RaidsCostMilitia) && game.militiaFor(space, defender).any())
        return call(Losses{Losses::Kind::Militia, defender, game.map[space].militiaBox, 1});
    return again();
}

bool Raid::yieldsMarker(const Game& game) const {
    return defendedTargets(game).contains(space) || !either(game.markers().raided).contains(space);
}

bool Raid::plunder(Game& game) const {
    const Side side = game.phase().side;
    const Side defender = enemyOf(side);
    const bool marked = yieldsMarker(game);
    if (marked) {
        game.place(Marker::Raided, space, seatOf(side));
        game.log("10.31", "A {} Raided marker is placed at {}.", side, space);
    } else {
        game.log("10.33", "{} has been raided already, and yields nothing more.", space);
    }
    if (game.markers().stockades[defender].contains(space)) {
        game.remove(Marker::Stockade, space);
        game.log("10.31", "The stockade at {} is destroyed.", game.map.fortAt(space));
    }
    const Pieces exposed = unbesieged(game, defender, game.counters.indians);
    game.eliminate(exposed.where([&](PieceId indian) { return game.counters[indian].settlement == space; }),
                   "10.31");
    return marked;
}

Message Raid::prompt(const Game& game) const {
    return {
        "Raiders of strength {} are at the stockade at {}. Deploy one Militia unit against them, or decline.",
        game.strength(game.at(space, game.phase().side)), game.map.fortAt(space)};
}

void Raid::offer(const Game& game, Offers& offers) const {
    offers.add(Verb::Deploy, militiaAtHand(game),
               {"10.2", "Only a Militia unit from this Department's box can deploy."});
    offers.add(Verb::Decline);
}

Next Raid::act(Game& game, Action action) {
    step = Step::Blockhouses;
    if (action.verb == Verb::Decline)
        return again();
    Battle battle = moversBattle(game, space);
    battle.step = Battle::Step::AttackerCards;
    battle.militia = {action.piece()};
    game.move(battle.militia, space);
    game.log("10.2", "Deployed at {}: {}.", space, action.piece());
    return call(battle);
}

} // namespace ww
