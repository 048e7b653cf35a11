#include "previews/fire_odds.hpp"

#include "previews/tally.hpp"

namespace ww {
namespace {

/// One way for the dice to fall.
struct Exchange {
    PerSide<int> results; ///< the steps that each side inflicts
    std::int64_t chances;
};

int resultOf(const Game& game, const Volley& volley, int die) {
    return game.charts.combat.result(die + volley.modifiers.sum(), volley.column);
}

Volley openingVolley(const Game& game, const Firefight& fight, Side side) {
    return fight.aim(game, side, fight.fighters(game, side));
}

Exchange exchangeOf(Side side, int inflicted, int suffered, std::int64_t chances) {
    Exchange exchange{{}, chances};
    exchange.results[side] = inflicted;
    exchange.results[enemyOf(side)] = suffered;
    return exchange;
}

std::vector<Exchange> simultaneousFire(const Game& game, const Firefight& fight) {
    const Volley french = openingVolley(game, fight, Side::French);
    const Volley british = openingVolley(game, fight, Side::British);
    std::vector<Exchange> exchanges;
    for (const int frenchDie : dieFaces)
        for (const int britishDie : dieFaces)
            exchanges.push_back(exchangeOf(Side::French, resultOf(game, french, frenchDie),
                                           resultOf(game, british, britishDie), 1));
    return exchanges;
}

/// Each step comes from the unit whose side it weakens least, as far as 7.6 lets the owner choose.
void takeLightestLosses(Game& game, Losses losses) {
    const auto cost = [&](PieceId unit) {
        return game.strength({unit}) -
               (game.reduced().contains(unit) ? 0 : game.counters[unit].reducedStrength);
    };
    while (losses.decidesNext(game)) {
        PieceId lightest = PieceId::None;
        for (const PieceId unit : losses.units(game))
            if (!losses.whyNot(game, unit) && (lightest == PieceId::None || cost(unit) < cost(lightest)))
                lightest = unit;
        losses.act(game, {Verb::Lose, sdk::indexOf(lightest)});
    }
}

/// The leaders whose Tactics would count, each if all before him were killed.
std::vector<PieceId> chainOfCommand(const Game& game, const Firefight& fight, Side side) {
    std::vector<PieceId> chain;
    Pieces present = fight.fighters(game, side);
    for (PieceId next = fight.tactician(game, side, present);
         present.contains(next) && game.counters.leaders.contains(next);
         next = fight.tactician(game, side, present)) {
        chain.push_back(next);
        present.erase(next);
    }
    return chain;
}

/// 7.56: the victim fires back with those who are left after his losses and his leader checks.
std::vector<Exchange> ambushFire(const Rehearsal& now, const Game& before, const Firefight& fight) {
    const Side victim = fight.firstToSuffer();
    const Volley ambush = openingVolley(before, fight, enemyOf(victim));
    const std::vector<PieceId> chain = chainOfCommand(before, fight, victim);
    std::int64_t checks = 1; // the ways for the dice of those leaders to fall
    for (std::size_t leader = 0; leader < chain.size(); ++leader)
        checks *= dieSides;

    std::vector<Exchange> exchanges;
    for (const int die : dieFaces) {
        const int suffered = resultOf(before, ambush, die);
        Rehearsal after = now;
        after.play([&](Game& game, const auto& /*procedures*/) {
            takeLightestLosses(game, fight.lossesOf(victim, suffered));
        });
        const Game game = after.game();
        Pieces left = fight.fighters(game, victim);
        const auto fireBack = [&](std::int64_t chances) {
            const Volley volley = fight.aim(game, victim, left);
            for (const int reply : dieFaces)
                exchanges.push_back(
                    exchangeOf(victim, left.overlaps(game.counters.units) ? resultOf(game, volley, reply) : 0,
                               suffered, chances));
        };

        std::int64_t uncounted = checks;
        for (const PieceId leader : endangersLeaders(die, suffered) ? chain : std::vector<PieceId>{}) {
            const std::int64_t killed = uncounted / dieSides * std::ranges::count_if(dieFaces, killsLeader);
            fireBack(uncounted - killed);
            uncounted = killed;
            left.erase(leader);
        }
        fireBack(uncounted);
    }
    return exchanges;
}

Forecast outline(const Game& game, const Firefight& fight) {
    Forecast forecast =
        fight.kind == Firefight::Kind::Assault
            ? Forecast{"assault", Message("Assault on {}", game.map.fortAt(fight.space)).citing("9.2"),
                       fight.space}
            : Forecast{"battle", Message("Battle at {}", fight.space).citing("7.8"), fight.space};
    for (const Side side : {fight.attacker, enemyOf(fight.attacker)}) {
        const Volley volley = openingVolley(game, fight, side);
        forecast.sides.push_back({seatOf(side), fight.fighters(game, side), volley.inWords(game.charts),
                                  volley.modifiers, game.charts.combat.column(volley.column)});
    }
    if (fight.isAmbush())
        forecast.notes.emplace_back("The {} fire back with what the ambush leaves them, taking each loss "
                                    "where it costs least strength.",
                                    fight.firstToSuffer());
    return forecast;
}

} // namespace

Forecast forecastOf(const Rehearsal& now, const Firefight& fight) {
    const Game game = now.game();
    const Side attacker = fight.attacker;
    const Side defender = enemyOf(attacker);
    const bool assault = fight.kind == Firefight::Kind::Assault;
    LossTally attackers(game, attacker, fight.fighters(game, attacker));
    LossTally defenders(game, defender, fight.fighters(game, defender));

    std::int64_t outOf = 0;
    std::int64_t wins = 0;
    std::int64_t overruns = 0;
    for (const auto& [results, chances] :
         fight.isAmbush() ? ambushFire(now, game, fight) : simultaneousFire(game, fight)) {
        Firefight fired = fight;
        fired.results = results;
        Battle battle{.space = fight.space, .attacker = attacker, .results = results};
        battle.judge(game, attackers.survives(results[defender]), defenders.survives(results[attacker]));
        outOf += chances;
        const bool won = assault ? fired.carriesAssault() : battle.attackerWon;
        wins += won ? chances : 0;
        overruns += !assault && battle.overrun ? chances : 0;
        attackers.count(results[defender], chances);
        defenders.count(results[attacker], chances);
    }

    Forecast forecast = outline(game, fight);
    OutcomeGroup(forecast, "Result", outOf)
        .add("attacker-wins", {assault ? "The {} take it" : "The {} win", attacker}, wins, seatOf(attacker))
        .add("defender-wins", {assault ? "The {} hold it" : "The {} win", defender}, outOf - wins,
             seatOf(defender));
    attackers.addTo(forecast, outOf);
    defenders.addTo(forecast, outOf);
    if (overruns > 0)
        OutcomeGroup(forecast, "Overrun", outOf)
            .add("overrun", "The defenders are overrun", overruns, seatOf(attacker))
            .add("no-overrun", "No overrun", outOf - overruns);
    if (assault)
        forecast.notes.emplace_back("If it falls, whoever is left of the garrison is eliminated too.");
    return forecast;
}

} // namespace ww
