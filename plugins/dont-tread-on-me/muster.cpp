#include "procedures.hpp"

// Who joins a battle: the French, the militia and the British Horse.
namespace tread {
namespace {

bool isShadowed(const Game& game) {
    const sdk::Table& table = game.table();
    return !sdk::piecesWhere(table, [&](PieceId piece) {
                return table.typeOf(piece) == game.facts.frigate &&
                       table.placeOf(piece) == table.placeOf(game.facts.fleet);
            }).empty();
}

void intervene(Game& game, PlaceId county) {
    const Facts& facts = game.facts;
    if (const PlaceId sea = game.seaZoneOf(county); sea != PlaceId::None) {
        game.host.move(facts.fleet, sea);
        game.host.log(ST_PLAIN, "2", "{} sails to {}. Move it back when the printed rules say.", facts.fleet,
                      sea);
    }
    const PlaceId armyAt = game.table().placeOf(facts.frenchArmy);
    const bool captive = armyAt == facts.prisoners || armyAt == facts.outOfGame;
    if (!captive)
        game.host.move(facts.frenchArmy, facts.battleBox);
    game.host.log(ST_PLAIN, "2", captive ? "{} is in no position to join in." : "{} joins the Rebels.",
                  facts.frenchArmy);
}

sdk::Modifiers militiaModifiers(const Game& game, PlaceId county, bool stronghold) {
    const Facts& facts = game.facts;
    bool alarming = false;
    for (const PieceId unit : game.table().stack(facts.battleBox))
        alarming = alarming || game.properties.flag(unit, facts.keys.alarming);
    return sdk::Modifiers()
        .addIf(alarming, facts.figures.alarming, "Indians or Hessians", "3")
        .addIf(stronghold, facts.figures.stronghold, "Loyalist stronghold", "3")
        .addIf(game.stateOf(county) == facts.newYork && game.vermont() == Vermont::ProBritish,
               facts.figures.vermont, "Vermont", "3");
}

bool leeIsNear(const Game& game, PlaceId county) {
    const PlaceId at = game.table().placeOf(game.facts.lee);
    return at == game.facts.battleBox || (game.isCounty(at) && game.stateOf(at) == game.stateOf(county));
}

} // namespace

Next Intervention::run(Game& game) const {
    const Facts& facts = game.facts;
    if (game.table().track(facts.turn) < facts.figures.firstFrenchTurn)
        return sdk::done();
    const std::optional<bool> blueDie = game.hasMark(county, facts.keys.blueDie);
    if (!blueDie)
        return sdk::call(LookUp{{}, LookUp::Fact::BlueDie, county});
    if (!*blueDie)
        return sdk::done();
    if (game.fleetBase() == FleetBase::Unknown)
        return sdk::call(LookUp{{}, LookUp::Fact::FleetBase, county});

    const int needed =
        game.fleetBase() == FleetBase::Boston ? facts.figures.fromBoston : facts.figures.fromCaribbean;
    sdk::Roll roll(game.host, "French intervention", facts.rebels);
    roll.addIf(isShadowed(game), facts.figures.shadowed, "shadowed by a frigate", "2");
    const bool comes = game.host.whether("French intervention", facts.rebels, roll.total() >= needed);
    const char* outcome = comes ? "The French intervene" : "The French stay away";
    roll.log([&] {
        return sdk::RollStory{
            "2",
            {"French intervention in {}, on {} or more: {}. {}.", county, needed, roll, outcome},
            "French intervention",
            outcome};
    });
    if (comes)
        intervene(game, county);
    return sdk::done();
}

Next MilitiaRoll::run(Game& game) const {
    const Facts& facts = game.facts;
    const TrackId loyaltyTrack = game.loyaltyOf(county);
    if (game.properties.flag(county, facts.keys.noMilitia) || loyaltyTrack == TrackId::None) {
        game.host.log(ST_PLAIN, "3", "There is no militia in {}.", county);
        return sdk::done();
    }
    const int loyalty = game.table().track(loyaltyTrack) - 1;
    const std::optional<bool> stronghold = game.hasMark(county, facts.keys.stronghold);
    if (loyalty < 0 || !stronghold)
        return sdk::call(LookUp{{}, loyalty < 0 ? LookUp::Fact::Loyalty : LookUp::Fact::Stronghold, county});

    sdk::Roll roll(game.host, "militia", facts.british);
    roll.add(militiaModifiers(game, county, *stronghold));
    const int row = facts.militia.rowFor(loyalty);
    const int column = facts.militia.columnFor(roll.total());
    const std::optional<Militia> printed = militiaFrom(facts.militia.text(row, column).value_or(""));
    Militia raised;
    if (printed)
        raised = {game.host.result("Loyalist militia", facts.british, printed->loyalist),
                  game.host.result("Rebel militia", facts.british, printed->rebel)};
    roll.log([&] {
        return sdk::RollStory{
            .rule = "3",
            .line = {printed ? "Militia in {} at loyalty {}: {}. {} Loyalist and {} Rebel."
                             : "Militia in {} at loyalty {}: {}.",
                     county, loyalty, roll, raised.loyalist, raised.rebel},
            .title = {"Militia at loyalty {}", loyalty},
            .result = printed ? sdk::Message("{} Loyalist, {} Rebel", raised.loyalist, raised.rebel)
                              : "See the printed table",
            .cell = facts.militia.cell(row, column)};
    });
    if (!printed)
        return sdk::become(LookUp{{}, LookUp::Fact::LoyalistMilitia, county, PieceId::None, roll.total()});
    game.host.setTrack(facts.loyalistMilitia, raised.loyalist);
    game.host.setTrack(facts.rebelMilitia, raised.rebel);
    return sdk::done();
}

Next HorseReaction::run(Game& game) const {
    Offers choices;
    offer(game, choices);
    return choices.count() > 1 ? sdk::ask() : sdk::done();
}

sdk::Message HorseReaction::prompt(const Game& game) const {
    return {"Bring British Horse from anywhere in {} into the battle, if you wish.", game.stateOf(county)};
}

void HorseReaction::offer(const Game& game, Offers& offers) const {
    const Pieces horse = sdk::piecesWhere(game.table(), [&](PieceId unit) {
        return game.table().ownerOf(unit) == game.facts.british &&
               game.properties.flag(unit, game.facts.keys.horse) && game.isCounty(game.table().placeOf(unit));
    });
    offers.add(Verb::React, horse, {"4", "Only British Horse in a County can react."}, [&](PieceId unit) {
        if (game.stateOf(game.table().placeOf(unit)) != game.stateOf(county))
            return sdk::Refusal{"4", "That Horse is in another State."};
        return sdk::refuseIf(leeIsNear(game, county), "4", "No Horse reacts in a State that holds H. Lee.");
    });
    offers.add(Verb::Done);
}

Next HorseReaction::act(Game& game, Action action) {
    if (action.verb == Verb::Done)
        return sdk::done();
    game.host.log(ST_PLAIN, "4", "{} rides in from {}.", action.piece(),
                  game.table().placeOf(action.piece()));
    game.host.move(action.piece(), game.facts.battleBox);
    return sdk::again();
}

} // namespace tread
