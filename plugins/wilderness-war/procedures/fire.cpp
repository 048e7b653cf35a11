#include "procedures/procedures.hpp"

namespace ww {

Message Volley::inWords(const Charts& charts) const {
    return {"Strength {}{}, column {}{}", strength, strengthNote(), charts.combatColumns.heading(column),
            shiftNote};
}

Next Firefight::run(Game& game) {
    const bool ambush = isAmbush();
    const Side first = firstToSuffer();
    const Side second = enemyOf(first);
    const auto checkLeaders = [&](Side side) {
        if (hitsLeaders[enemyOf(side)])
            game.checkLeaders(fighters(game, side) & game.counters.leaders, "7.7");
    };

    switch (step) {
    case Step::Open:
        if (!ambush)
            fire(game, first);
        fire(game, second);
        step = Step::FirstChecks;
        return suffer(first);
    case Step::FirstChecks:
        checkLeaders(first);
        if (ambush && fighters(game, first).overlaps(game.counters.units))
            fire(game, first);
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

PieceId Firefight::tactician(const Game& game, Side side, const Pieces& present) const {
    // 7.51. The senior survivor takes over from an activated commander who has fallen.
    if (side == attacker && (commander == PieceId::None || present.contains(commander)))
        return commander;
    return game.counters.senior(present);
}

// Saved games know a modifier by its label, so the labels that end in a rule's number must stay so.
sdk::Modifiers Firefight::modifiers(const Game& game, Side side, const Pieces& present) const {
    const auto& amounts = game.charts.modifiers;
    sdk::Modifiers found;
    found.add(game.counters.tacticsOf(tactician(game, side, present)), "Tactics", "7.51");
    if (kind == Kind::Assault)
        return found.addIf(game.phase().hasCoehorns(side, space), amounts.coehorns, "Coehorns", "9.13");
    const auto onlyEnemyHas = [&](const Pieces& troops) {
        return fighters(game, enemyOf(side)).overlaps(troops) && !present.overlaps(troops);
    };
    if (game.map.cultivated.contains(space))
        found.addIf(onlyEnemyHas(game.counters.regulars), amounts.noRegulars, "no Regulars (7.53)", "7.53");
    else
        found.addIf(onlyEnemyHas(game.counters.auxiliaries | game.counters.lightInfantry), amounts.noWoodsmen,
                    "no Auxiliaries or Light Infantry (7.52)", "7.52");
    if (side == attacker) {
        found.addIf(landing, amounts.landing, "landing (7.54)", "7.54");
        found.addIf(game.markers().stockades[enemyOf(side)].contains(space), amounts.stockade,
                    "stockade (7.54)", "7.54");
    }
    return found;
}

Volley Firefight::aim(const Game& game, Side side, const Pieces& present) const {
    const Charts& charts = game.charts;
    const bool assault = kind == Kind::Assault;
    const bool doubled = isAmbush() && side != firstToSuffer();
    Volley volley{.strength = game.strength(present) * (doubled ? 2 : 1),
                  .doubled = doubled,
                  .modifiers = modifiers(game, side, present)};
    int shift = 0;
    if (side == attacker && (assault || game.markers().fieldworks.contains(space))) {
        shift = assault ? charts.modifiers.assaultShift : charts.modifiers.fieldworksShift;
        volley.shiftNote = assault ? " (shifted for the assault)" : " (shifted for Fieldworks)";
    }
    volley.column =
        std::clamp(charts.combatColumns.find(volley.strength) + shift, 0, charts.combatColumns.last());
    return volley;
}

void Firefight::fire(Game& game, Side side) {
    const Charts& charts = game.charts;
    const Pieces present = fighters(game, side);
    Volley volley = aim(game, side, present);
    volley.column = game.host().column("fire", seatOf(side), volley.column, charts.combatColumns.last(),
                                       charts.combatColumns.headings());

    sdk::Roll roll = game.roll("fire", side);
    roll.add(volley.modifiers);
    results[side] =
        game.host().result("fire", seatOf(side), charts.combat.result(roll.total(), volley.column));
    hitsLeaders[side] = endangersLeaders(roll.natural(), results[side]);
    roll.log([&] {
        return sdk::RollStory{.rule = kind == Kind::Assault ? "9.13" : "7.5",
                              .line = {"{} fire at strength {}{} on column {}{}: {}. Steps inflicted: {}.",
                                       side, volley.strength, volley.strengthNote(),
                                       charts.combatColumns.heading(volley.column), volley.shiftNote, roll,
                                       results[side]},
                              .title = {"{} fire", side},
                              .result = stepsInWords(results[side]),
                              .terms = volley.inWords(charts),
                              .cell = charts.combat.cell(roll.total(), volley.column),
                              .pieces = present};
    });
}

Losses Firefight::lossesOf(Side side, int steps) const {
    if (kind == Kind::Assault)
        return {Losses::Kind::Assault, side, space, steps, steps};
    return {Losses::Kind::Battle, side, space, steps, halfRoundedUp(steps)};
}

Next Firefight::suffer(Side side) const {
    return call(lossesOf(side, results[enemyOf(side)]));
}

} // namespace ww
