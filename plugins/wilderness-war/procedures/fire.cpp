#include "procedures/procedures.hpp"

namespace ww {

Next Firefight::run(Game& game) {
    const bool ambush = kind == Kind::AttackerAmbushes || kind == Kind::DefenderAmbushes;
    // The side that takes its losses first: the attacker, unless he is the ambusher.
    const Side first = kind == Kind::AttackerAmbushes ? enemyOf(attacker) : attacker;
    const Side second = enemyOf(first);
    const auto checkLeaders = [&](Side side) {
        if (hitsLeaders[enemyOf(side)])
            game.checkLeaders(fighters(game, side) & game.counters.leaders, "7.7");
    };

    switch (step) {
    case Step::Open:
        if (!ambush)
            fire(game, first, false);
        fire(game, second, ambush);
        step = Step::FirstChecks;
        return suffer(first);
    case Step::FirstChecks:
        checkLeaders(first);
        if (ambush && fighters(game, first).overlaps(game.counters.units))
            fire(game, first, false);
        step = Step::SecondChecks;
        return suffer(second);
    case Step::SecondChecks: break;
    }
    checkLeaders(second);
    return done();
}

Pieces Firefight::fighters(const Game& game, Side side) const {
    return kind == Kind::Assault ? game.at(space, side) : game.outside(space, side);
}

int Firefight::tactics(const Game& game, Side side) const {
    // 7.51. The senior survivor takes over from an activated commander who has fallen.
    const Pieces present = fighters(game, side);
    if (side == attacker && (commander == PieceId::None || present.contains(commander)))
        return game.counters.tacticsOf(commander);
    return game.counters.tacticsOf(game.counters.senior(present));
}

void Firefight::addModifiers(const Game& game, Side side, sdk::Roll& roll) const {
    const auto& modifiers = game.charts.modifiers;
    roll.add(tactics(game, side), "Tactics");
    if (kind == Kind::Assault) {
        roll.addIf(game.phase().hasCoehorns(side, space), modifiers.coehorns, "Coehorns");
        return;
    }
    const auto onlyEnemyHas = [&](const Pieces& troops) {
        return fighters(game, enemyOf(side)).overlaps(troops) && !fighters(game, side).overlaps(troops);
    };
    if (game.map.cultivated.contains(space))
        roll.addIf(onlyEnemyHas(game.counters.regulars), modifiers.noRegulars, "no Regulars (7.53)");
    else
        roll.addIf(onlyEnemyHas(game.counters.auxiliaries | game.counters.lightInfantry),
                   modifiers.noWoodsmen, "no Auxiliaries or Light Infantry (7.52)");
    if (side == attacker) {
        roll.addIf(landing, modifiers.landing, "landing (7.54)");
        roll.addIf(game.markers().stockades[enemyOf(side)].contains(space), modifiers.stockade,
                   "stockade (7.54)");
    }
}

void Firefight::fire(Game& game, Side side, bool doubled) {
    const Charts& charts = game.charts;
    const bool assault = kind == Kind::Assault;
    const int strength = game.strength(fighters(game, side)) * (doubled ? 2 : 1);
    int shift = 0;
    const char* shiftNote = "";
    if (side == attacker && (assault || game.markers().fieldworks.contains(space))) {
        shift = assault ? charts.modifiers.assaultShift : charts.modifiers.fieldworksShift;
        shiftNote = assault ? " (shifted for the assault)" : " (shifted for Fieldworks)";
    }
    const int last = charts.combatColumns.last();
    const int column = game.host().column("fire", seatOf(side),
                                          std::clamp(charts.combatColumns.find(strength) + shift, 0, last),
                                          last, charts.combatColumns.headings());

    sdk::Roll roll = game.roll("fire", side);
    addModifiers(game, side, roll);
    results[side] = game.host().result("fire", seatOf(side), charts.combat.result(roll.total(), column));
    hitsLeaders[side] = (roll.natural() == 1 || roll.natural() == 6) && results[side] > 0;
    game.logRoll(assault ? "9.13" : "7.5",
                 "{} fire at strength {}{} on column {}{}: {}. Steps inflicted: {}.", side, strength,
                 doubled ? " (doubled by Ambush!)" : "", charts.combatColumns.heading(column), shiftNote,
                 roll, results[side]);
}

Next Firefight::suffer(Side side) const {
    const int steps = results[enemyOf(side)];
    if (kind == Kind::Assault)
        return call(Losses{Losses::Kind::Assault, side, space, steps, steps});
    return call(Losses{Losses::Kind::Battle, side, space, steps, halfRoundedUp(steps)});
}

} // namespace ww
