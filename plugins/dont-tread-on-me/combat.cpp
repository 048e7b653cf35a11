#include "procedures.hpp"

namespace tread {
namespace {

constexpr int percent = 100;

struct Odds {
    int attack;
    int defence;
    int column; ///< before shifts
    sdk::Modifiers shifts;

    /// May be off either end of the table.
    int shifted() const { return column + shifts.sum(); }
};

/// Rules 5 to 7. A counterattack has its own column, and no shifts.
Odds oddsOf(const Game& game, const Combat& combat) {
    const Facts& facts = game.facts;
    Odds odds{game.totalOf(combat.attacker, combat.county),
              game.totalOf(game.enemyOf(combat.attacker), combat.county),
              facts.odds.find(facts.figures.counterattackOdds),
              {}};
    if (combat.counterattack)
        return odds;
    odds.column =
        odds.defence > 0 ? facts.odds.find(percent * odds.attack / odds.defence) : facts.odds.last();
    const PlaceId state = game.stateOf(combat.county);
    const auto leads = [&](PieceId leader) {
        return state != PlaceId::None && game.table().placeOf(leader) == state;
    };
    const int forRebels = combat.attacker == facts.rebels ? 1 : -1;
    odds.shifts.addIf(leads(facts.congress), forRebels * facts.figures.congressShift, "Congress", "7")
        .addIf(state == facts.virginia && leads(facts.jefferson), forRebels * facts.figures.jeffersonShift,
               "Jefferson", "7")
        .addIf(state == facts.newYork && game.vermont() == Vermont::ProRebel,
               forRebels * facts.figures.vermontShift, "Vermont", "7");
    return odds;
}

const char* headingOf(const Facts& facts, int column) {
    if (column < 0)
        return "off the left of the table";
    return column > facts.odds.last() ? "off the right of the table" : facts.odds.heading(column);
}

std::vector<st_value> shiftsInWords(const Odds& odds) {
    std::vector<st_value> told;
    for (const auto& [label, rule, amount] : odds.shifts.all())
        if (amount != 0)
            told.push_back({{ST_MODIFIER, amount}, label, 0});
    return told;
}

std::optional<LookUp> firstUnknown(const Game& game, PlaceId county, SeatId attacker) {
    const std::optional<Terrain> terrain = game.terrainOf(county);
    if (!terrain)
        return LookUp{{}, LookUp::Fact::Terrain, county};
    for (const SeatId side : {attacker, game.enemyOf(attacker)})
        for (const PieceId unit : game.fighting(side))
            if (!game.valueOf(unit, *terrain))
                return LookUp{{}, LookUp::Fact::UnitValue, county, unit};
    return std::nullopt;
}

} // namespace

Next Combat::run(Game& game) const {
    const std::optional<LookUp> unknown = firstUnknown(game, county, attacker);
    return unknown ? Next(sdk::call(*unknown)) : sdk::ask();
}

sdk::Message Combat::prompt(const Game& game) const {
    const Odds odds = oddsOf(game, *this);
    if (rolled)
        return {"On the printed Combat Results Table, what is a {} in the column {}?", die,
                headingOf(game.facts, column)};
    if (counterattack)
        return {"The {} counterattack, in the column {}.", attacker, headingOf(game.facts, odds.column)};
    return {"The {} attack with {} against {}: {}. Shifts: {}. The column is {}.",
            attacker,
            odds.attack,
            odds.defence,
            headingOf(game.facts, odds.column),
            shiftsInWords(odds),
            headingOf(game.facts, odds.shifted())};
}

void Combat::offer(const Game& /*game*/, Offers& offers) const {
    if (!rolled)
        return offers.add(Verb::Roll);
    for (std::size_t result = 0; result < resultCodes.size(); ++result)
        offers.add(static_cast<Verb>(sdk::slotOf(Verb::AE) + result));
}

Next Combat::act(Game& game, Action action) {
    // A unit may have been put in the Battle Box since the odds were shown.
    if (action.verb == Verb::Roll)
        return firstUnknown(game, county, attacker) ? Next(sdk::again()) : roll(game);
    const auto result = static_cast<Result>(sdk::slotOf(action.verb) - sdk::slotOf(Verb::AE));
    game.host.log(ST_PLAIN, "8", "From the printed table: {}.", resultCodes.at(sdk::slotOf(result)));
    return apply(game, result);
}

Next Combat::roll(Game& game) {
    const Facts& facts = game.facts;
    const Odds odds = oddsOf(game, *this);
    // What lies off either end of the table is not known, so the player is asked for the result there.
    column = odds.shifted();
    if (column >= 0 && column <= facts.odds.last())
        column = game.host.column("combat", attacker, column, facts.odds.last(), facts.odds.headings());
    const sdk::Roll roll(game.host, "combat", attacker);
    const int row = facts.combat.rowFor(roll.total());
    const std::optional<Result> result = resultFrom(facts.combat.text(row, column).value_or(""));
    const char* told = result ? resultCodes.at(sdk::slotOf(*result)) : "See the printed table";
    roll.log([&] {
        return sdk::RollStory{.rule = "8",
                              .line = {"The {} {} in {}, {} against {}, in the column {}: {}. {}.", attacker,
                                       counterattack ? "counterattack" : "attack", county, odds.attack,
                                       odds.defence, headingOf(facts, column), roll, told},
                              .title = counterattack ? "Counterattack" : "Combat",
                              .result = told,
                              .terms = sdk::Message("{} against {}; shifts: {}", odds.attack, odds.defence,
                                                    shiftsInWords(odds)),
                              .cell = facts.combat.cell(row, column <= facts.odds.last() ? column : ST_NONE),
                              .pieces = game.fighting(attacker)};
    });
    if (result)
        return apply(game, *result);
    rolled = true;
    die = roll.total();
    return sdk::ask();
}

Next Combat::apply(Game& game, Result result) {
    const SeatId defender = game.enemyOf(attacker);
    if (result == Result::EX)
        return beginExchange(game, county);
    if (result == Result::CA) {
        *this = {{}, county, defender, true};
        return sdk::again();
    }
    const SeatId loser =
        result == Result::AE || result == Result::AR || result == Result::ARP ? attacker : defender;
    const bool pursuit = result == Result::ARP || result == Result::DRP;
    game.host.log(ST_PLAIN, "8",
                  pursuit ? "The {} win in {}, and may pursue by the printed rules." : "The {} win in {}.",
                  game.enemyOf(loser), county);
    if (result != Result::AE && result != Result::DE)
        return sdk::become(Retreat{{}, county, loser});
    wipeOut(game, loser);
    return sdk::done();
}

} // namespace tread
