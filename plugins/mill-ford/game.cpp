#include "game.hpp"

#include <utility>

namespace millford {

Facts::Facts(const sdk::Module& module)
    : red(module.require<SeatId>("red")),
      blue(module.require<SeatId>("blue")),
      round(module.require<sdk::TrackId>("round")),
      turn(module.requireWith<sdk::TrackId>("turn", {"red", "blue"})),
      spent(module.require<sdk::PropertyId>("spent")),
      attack({module, "attack"}) {
    if (std::cmp_greater(std::max(module.count<PlaceId>(), module.count<PieceId>()), Hexes::capacity))
        throw sdk::ModuleError(sdk::theGame, "there are more places or pieces than an IdSet holds");

    for (const PlaceId place : module.all<PlaceId>()) {
        hexFacts.push_back({{}, module.numberOr(place, "cost", 0), module.numberOr(place, "cover", 0)});
        hexes.set(place, module.text(place, "kind") == "hex");
        objectives.set(place, module.flag(place, "objective"));
    }
    for (const st_link& link : module.links()) {
        hexFacts.at(static_cast<std::size_t>(link.from)).neighbours.insert(PlaceId{link.to});
        hexFacts.at(static_cast<std::size_t>(link.to)).neighbours.insert(PlaceId{link.from});
    }
    for (const PieceId unit : module.all<PieceId>()) {
        module.requireWith<sdk::TypeId>(module.text(unit, "type"), {"fresh", "worn"});
        unitFacts.push_back({module.number(unit, "strength"), module.number(unit, "movement"),
                             module.reference<PlaceId>(unit, "pool")});
        units.insert(unit);
    }
    for (const sdk::ScenarioId scenario : module.all<sdk::ScenarioId>())
        roundsByScenario.push_back(module.number(scenario, "rounds"));
}

Units Game::unitsOf(SeatId seat) const {
    return facts.units.where([&](PieceId unit) { return onBoard(unit) && table_.ownerOf(unit) == seat; });
}

Units Game::unitsAt(PlaceId hex) const {
    return facts.units.where([&](PieceId unit) { return table_.placeOf(unit) == hex; });
}

Units Game::spent() const {
    Units found;
    for (const st_property& setting : table_.settings(facts.spent))
        if (const PieceId unit{setting.holder.index};
            setting.holder.kind == ST_PIECE && facts.units.contains(unit))
            found.set(unit, setting.value != 0);
    return found;
}

} // namespace millford
