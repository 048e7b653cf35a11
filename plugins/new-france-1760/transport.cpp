#include "procedures.hpp"
#include "sandtable/roll.hpp"

// Rule 1.
namespace newfrance {
namespace {

using sdk::refuseIf;

/// Nothing in a year that has no transport.
std::optional<int> rollNeeded(const Game& game) {
    const sdk::PrintedChart& chart = game.facts.transport;
    return chart.number(chart.rowFor(game.table().track(game.facts.year)), 0);
}

Pieces unitsInPort(const Game& game) {
    Pieces units = game.unitsAt(game.facts.quebec, game.facts.french);
    std::ranges::copy(game.unitsAt(game.facts.louisbourg, game.facts.french), std::back_inserter(units));
    return units;
}

void sail(Game& game, PieceId unit, int shipsAt) {
    const Facts& facts = game.facts;
    const PlaceId to = game.table().placeOf(unit) == facts.quebec ? facts.louisbourg : facts.quebec;
    const int needed = rollNeeded(game).value_or(std::numeric_limits<int>::max());
    sdk::Roll roll(game.host, "sea transport", facts.french);
    roll.addIf(shipsAt <= facts.figures.patrol, facts.figures.patrolModifier, "British ships", "1");
    const bool arrives = game.host.whether("sea transport", facts.french, roll.total() >= needed);
    const char* outcome = arrives ? "It arrives, and its turn is over" : "It stays in port";
    roll.log([&] {
        return sdk::RollStory{
            .rule = "1",
            .line = {"{} sails for {}: {}. {}.", unit, to, roll, outcome},
            .title = "Sea transport",
            .result = outcome,
            .cell = facts.transport.cell(facts.transport.rowFor(game.table().track(facts.year)), 0),
            .pieces = Pieces{unit}};
    });
    if (arrives)
        game.host.move(unit, to);
    if (arrives || game.table().option(facts.secondSailing))
        game.host.setProperty(sdk::refOf(unit), facts.keys.moved, sdk::valueOf(1));
    game.host.setTrack(facts.sailed, arrives || !game.table().option(facts.secondSailing) ? 1 : 0);
}

} // namespace

sdk::Refusal whyNoTransport(const Game& game) {
    const Facts& facts = game.facts;
    if (!rollNeeded(game))
        return {"1", "There is no sea transport in this year."};
    if (game.isWinter())
        return {"1", "Sea transport runs only in summer."};
    if (game.holderOf(facts.quebec) != facts.french || game.holderOf(facts.louisbourg) != facts.french)
        return {"1", "The French must control both Quebec and Louisbourg."};
    return refuseIf(game.table().track(facts.sailed) != 0, "1", "There is no more sea transport this turn.");
}

Next Transport::run(Game& game) const {
    return unit != PieceId::None && game.table().typeOf(unit) == sdk::TypeId::None ? sdk::done() : sdk::ask();
}

sdk::Message Transport::prompt(const Game& game) const {
    if (unit == PieceId::None)
        return "Choose the counter that sails. If it is not shown in its port, add it there from the "
               "palette.";
    return {"How many hexes from {} is the nearest British naval unit? If there is none within {}, enter any "
            "greater number.",
            game.facts.louisbourg, game.facts.figures.patrol};
}

void Transport::offer(const Game& game, Offers& offers) const {
    if (unit == PieceId::None)
        offers.add(Verb::Sail, unitsInPort(game),
                   {"1", "Only a French unit in Quebec or Louisbourg can sail."}, [&](PieceId one) {
                       if (game.troopsOf(one) == "indians")
                           return sdk::Refusal{"1", "Indians do not go by sea."};
                       return refuseIf(game.properties.flag(one, game.facts.keys.moved), "1",
                                       "It must have begun the turn in port, and not yet have tried.");
                   });
    else if (game.table().typeOf(unit) != sdk::TypeId::None)
        offers.add(Verb::Enter);
    offers.add(Verb::Cancel);
}

Next Transport::act(Game& game, Action action) {
    if (action.verb == Verb::Sail) {
        unit = action.piece();
        return sdk::again();
    }
    if (action.verb == Verb::Enter && action.number() <= game.facts.figures.blockade) {
        game.host.setTrack(game.facts.sailed, 1);
        game.host.log(ST_PLAIN, "1",
                      "British ships are within {} hexes of {}: there is no transport this turn.",
                      game.facts.figures.blockade, game.facts.louisbourg);
    } else if (action.verb == Verb::Enter) {
        sail(game, unit, action.number());
    }
    return sdk::done();
}

} // namespace newfrance
