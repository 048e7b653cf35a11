#include "procedures.hpp"

// Rule 4.
namespace newfrance {
namespace {

using sdk::refuseIf;

PlaceId recallOf(const Game& game, PieceId unit) {
    return game.properties.place(unit, game.facts.keys.recalled);
}

/// Those in play.
Pieces militiaOf(const Game& game, PlaceId town) {
    return sdk::piecesWhere(game.table(), [&](PieceId unit) {
        const auto homes = sdk::wordsOf(game.properties.text(unit, game.facts.keys.homes));
        return std::ranges::count(homes, game.facts.module.id(town)) > 0 &&
               game.facts.module.text(game.table().placeOf(unit), "kind") != "pool";
    });
}

bool isOnItsWay(const Game& game, PlaceId town) {
    return std::ranges::any_of(militiaOf(game, town),
                               [&](PieceId unit) { return recallOf(game, unit) == town; });
}

void spareSupply(Game& game, PieceId unit) {
    if (game.isWinter() && !game.properties.flag(unit, game.facts.keys.unfed))
        game.host.setProperty(sdk::refOf(unit), game.facts.keys.unfed, sdk::valueOf(1));
}

void remind(Game& game, PieceId unit, PlaceId town) {
    spareSupply(game, unit);
    if (game.isWinter())
        game.host.log(ST_PLAIN, "4.7",
                      "{} must make straight for {} to attack. It may move in winter, but not force march, "
                      "and needs no supply all winter.",
                      unit, town);
    else
        game.host.log(ST_PLAIN, "4.6",
                      "{} must make straight for {} at its best speed, forced marches included, and attacks "
                      "there at full strength.",
                      unit, town);
}

} // namespace

sdk::Refusal whyNotThere(const Game& game, PieceId intruder, bool atRest) {
    const PlaceId at = game.table().placeOf(intruder);
    const Places& towns = game.facts.towns;
    if (game.troopsOf(intruder) == "regulars")
        return {"4.1", "French Regulars may not enter the Safe Zone."};
    if (std::ranges::count(towns, at) > 0)
        return {"4.2", "A raider may not enter a town."};
    const bool besideTown =
        std::ranges::any_of(towns, [&](PlaceId town) { return game.outskirtsOf(town) == at; });
    return refuseIf(atRest && !besideTown, "4.2", "A raider must end its turn next to a town.");
}

void reviewRecalls(Game& game) {
    const Facts::Keys& keys = game.facts.keys;
    for (const PieceId unit :
         sdk::piecesWhere(game.table(), [&](PieceId one) { return !game.troopsOf(one).empty(); })) {
        if (!game.isWinter() && game.properties.flag(unit, keys.unfed))
            game.host.unsetProperty(sdk::refOf(unit), keys.unfed);
        if (const PlaceId town = recallOf(game, unit); town != PlaceId::None && !game.isRaided(town)) {
            game.host.unsetProperty(sdk::refOf(unit), keys.recalled);
            game.host.log(ST_PLAIN, "4.8", "No raider is next to {} now, so {} is free to go elsewhere.",
                          town, unit);
        }
    }
}

Next Distance::run(Game& /*game*/) {
    return sdk::ask();
}

sdk::Message Distance::prompt(const Game& game) const {
    if (betweenRaiders)
        return "On the printed map, how many hexes apart are the two closest raiders?";
    return {"On the printed map, how near to {} has a French-side force come, in hexes?",
            game.facts.philadelphia};
}

void Distance::offer(const Game& /*game*/, Offers& offers) {
    offers.add(Verb::Enter);
    offers.add(Verb::Cancel);
}

Next Distance::act(Game& game, Action action) const {
    const Facts::Figures& figures = game.facts.figures;
    if (action.verb == Verb::Cancel)
        return sdk::done();
    if (betweenRaiders && action.number() >= figures.raidersApart)
        return passTheTurn(game);
    if (betweenRaiders)
        game.host.log(ST_PLAIN, "4.3",
                      "Raiders may not stack or be adjacent. Move them apart, and end the turn again.");
    else if (action.number() <= figures.provocation)
        provokeQuakers(game, Quakers::InTwoTurns);
    else
        game.host.log(ST_PLAIN, "6", "That is not within {} hexes of {}, so Pennsylvania stays at peace.",
                      figures.provocation, game.facts.philadelphia);
    return sdk::done();
}

Next Alarms::run(Game& game) {
    while (towns >= 0 && towns < std::ssize(game.facts.towns))
        if (const PlaceId town = game.facts.towns[static_cast<std::size_t>(towns++)]; game.isRaided(town))
            return sdk::call(Alarm{{}, town});
    reviewRecalls(game);
    return sdk::done();
}

Next Alarm::run(Game& game) {
    if (!recalling)
        return sdk::ask();
    Offers choices;
    offer(game, choices);
    return choices.count() == 1 ? act(game, choices.last()) : sdk::ask();
}

sdk::Message Alarm::prompt(const Game& game) const {
    if (!recalling)
        return {"A raider is next to {}. Before any other move, do all you can to dislodge it. If you do, "
                "move or remove its counter here.",
                town};
    return {isOnItsWay(game, town) ? "Send more militia home to {}, if you wish."
                                   : "Choose the militia that goes home to {}.",
            town};
}

void Alarm::offer(const Game& game, Offers& offers) const {
    if (!recalling) {
        // A retreat is enough, even to another hex next to the town.
        offers.add(Verb::Dislodged);
        offers.add(Verb::Recall, refuseIf(!game.isRaided(town), "4.8", "No raider is next to the town."));
        return;
    }
    Pieces free = militiaOf(game, town);
    std::erase_if(free, [&](PieceId unit) { return recallOf(game, unit) != PlaceId::None; });
    offers.add(Verb::Send, free,
               {"4.5", "Only the town's own militia goes, and not if it has been called home already."});
    offers.add(Verb::Done, refuseIf(!free.empty() && !isOnItsWay(game, town), "4.9", "One unit must go."));
}

Next Alarm::act(Game& game, Action action) {
    switch (action.verb) {
    case Verb::Dislodged:
        game.host.log(ST_PLAIN, "4.4", "The raider next to {} is dislodged.", town);
        return sdk::done();
    case Verb::Recall: recalling = true; return sdk::again();
    case Verb::Send:
        game.host.setProperty(sdk::refOf(action.piece()), game.facts.keys.recalled,
                              sdk::valueOf(std::string(game.facts.module.id(town)).c_str()));
        return sdk::again();
    default: break;
    }
    if (!isOnItsWay(game, town))
        game.host.log(
            ST_PLAIN, "4.5",
            "No militia of {} is shown here as free to go. If it has one in play, add it from the palette.",
            town);
    for (const PieceId unit : militiaOf(game, town))
        if (recallOf(game, unit) == town)
            remind(game, unit, town);
    return sdk::done();
}

} // namespace newfrance
