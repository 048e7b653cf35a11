#include "position.hpp"

#include "sandtable/properties.hpp"

#include <array>

namespace diplomacy {

Position::Position(const Facts& given, sdk::Table read)
    : facts(given),
      map(given.map),
      table(read),
      phase(static_cast<Phase>(std::min(table.track(facts.phase), sdk::indexOf(Phase::Winter)))),
      year(table.track(facts.year)),
      owners_(map.size(), SeatId::None),
      occupied_(map.size()) {
    for (const PieceId piece : table.pieces()) {
        const TypeId type = table.typeOf(piece);
        const PlaceId province = type == TypeId::None ? PlaceId::None : map.provinceOf(table.placeOf(piece));
        if (province == PlaceId::None)
            continue;
        if (type == facts.claim && map[province].centre && facts.isPower(table.ownerOf(piece)))
            owners_[sdk::slotOf(province)] = table.ownerOf(piece);
        else if (facts.unitTypes[sdk::slotOf(type)].arm != Arm::None)
            addUnit(piece);
    }
    std::ranges::sort(units, {},
                      [](const Unit& unit) { return std::tuple(unit.province, unit.power, unit.piece); });
}

void Position::addUnit(PieceId piece) {
    const auto [arm, garrisonOf] = facts.unitTypes[sdk::slotOf(table.typeOf(piece))];
    const PlaceId province = map.provinceOf(table.placeOf(piece));
    Unit& unit = units.emplace_back(
        Unit{.piece = piece,
             .power = facts.isPower(table.ownerOf(piece)) ? table.ownerOf(piece) : SeatId::None,
             .arm = arm,
             .site = arm == Arm::Army ? province : table.placeOf(piece),
             .province = province,
             .dislodged = isRetreats(phase) && table.faceOf(piece) == dislodgedFace,
             .garrisonOf = garrisonOf});
    if (unit.dislodged)
        unit.attackedFrom =
            map.provinceOf(sdk::Properties(facts.module, table).place(piece, facts.attackedFrom));
    else
        occupied_[sdk::slotOf(province)] = true;
}

std::vector<const Unit*> Position::unitsIn(PlaceId province) const {
    std::vector<const Unit*> found;
    for (const Unit& unit : std::ranges::equal_range(units, province, {}, &Unit::province))
        if (!unit.dislodged)
            found.push_back(&unit);
    return found;
}

std::vector<const Unit*> Position::unitsToOrder(SeatId power) const {
    std::vector<const Unit*> found;
    for (const Unit& unit : units)
        if (unit.power == power && unit.dislodged == isRetreats(phase))
            found.push_back(&unit);
    return found;
}

int Position::unitCount(SeatId power) const {
    return static_cast<int>(std::ranges::count(units, power, &Unit::power));
}

std::vector<PlaceId> Position::centresOf(SeatId power) const {
    std::vector<PlaceId> centres;
    for (const PlaceId province : map.provinces())
        if (ownerOf(province) == power)
            centres.push_back(province);
    return centres;
}

std::vector<PieceId> Position::markers(TypeId type, PlaceId province) const {
    return sdk::piecesWhere(table, [&](PieceId piece) {
        return table.typeOf(piece) == type && map.provinceOf(table.placeOf(piece)) == province;
    });
}

bool Position::hasMarker(TypeId type, PlaceId province, SeatId owner) const {
    return std::ranges::any_of(markers(type, province),
                               [&](PieceId marker) { return table.ownerOf(marker) == owner; });
}

std::vector<PlaceId> Position::dockyardsOf(SeatId power) const {
    std::vector<PlaceId> ports;
    for (const PlaceId province : map.provinces())
        if (map[province].portFor == power && hasMarker(facts.dockyard, province, power))
            ports.push_back(province);
    return ports;
}

std::string Position::date() const {
    constexpr std::array seasons{"Spring ", "Spring ", "Autumn ", "Autumn ", "Winter "};
    return seasons.at(sdk::slotOf(phase)) + std::to_string(year) + (isRetreats(phase) ? " retreats" : "");
}

} // namespace diplomacy
