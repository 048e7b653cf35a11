#include "facts.hpp"

namespace diplomacy {

Facts::Facts(const st_module& raw)
    : module(raw),
      map(module),
      gazetteer(module, map),
      army(module.require<TypeId>("army")),
      fleet(module.require<TypeId>("fleet")),
      claim(module.require<TypeId>("claim")),
      standoff(module.require<TypeId>("standoff")),
      dockyard(module.require<TypeId>("dockyard")),
      newHome(module.require<TypeId>("new-home")),
      year(module.require<sdk::TrackId>("year")),
      lastYear(module.require<sdk::TrackId>("last-year")),
      phase(module.requireWith<sdk::TrackId>(
          "phase", {"spring", "spring-retreats", "autumn", "autumn-retreats", "winter"})),
      attackedFrom(module.require<sdk::PropertyId>("attacked-from")),
      orders(module.require<sdk::PropertyId>("orders")),
      ready(module.require<sdk::PropertyId>("ready")),
      unplayed(module.require<sdk::PropertyId>("unplayed")),
      results(module.require<sdk::PropertyId>("results")) {
    for (const SeatId seat : module.all<SeatId>())
        if (module.flag(seat, "power"))
            powers.push_back(seat);
    if (powers.empty())
        throw sdk::ModuleError(sdk::theGame, "the rules need a seat with power=\"yes\"");

    for (const TypeId type : module.all<TypeId>()) {
        UnitType& unit = unitTypes.emplace_back();
        if (const std::string_view arm = module.text(type, "arm"); !arm.empty()) {
            module.requireWith<TypeId>(module.id(type), {"standing", "dislodged"});
            unit = {arm == "army" ? Arm::Army : Arm::Fleet, module.reference<PlaceId>(type, "garrison-of")};
        }
    }

    const auto centres =
        std::ranges::count_if(map.provinces(), [this](PlaceId place) { return map[place].centre; });
    centresToWin = static_cast<int>(centres / 2) + 1;
    for (const sdk::BoardId board : module.all<sdk::BoardId>())
        centresToWin = module.numberOr(board, "centres-to-win", centresToWin);
}

std::string Facts::adjectiveOf(SeatId power) const {
    if (power == SeatId::None)
        return "neutral";
    const std::string_view adjective = module.text(power, "adjective");
    return adjective.empty() ? nameOf(power) : std::string(adjective);
}

} // namespace diplomacy
