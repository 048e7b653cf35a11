#include "audit.hpp"

namespace diplomacy {
namespace {

void auditUnit(const Position& position, const Unit& unit, const sdk::Output& out) {
    const Map& map = position.map;
    if (unit.arm == Arm::Army && !map.isLand(unit.site))
        out.cite("1.2", "An army is at sea, in {}.", unit.site);
    if (unit.arm == Arm::Fleet && map.isLand(unit.site) && !map.isCoastal(unit.site))
        out.cite("1.2", "A fleet is inland, in {}.", unit.site);
    if (unit.arm == Arm::Fleet && !map[unit.site].coasts.empty())
        out.cite("1.2", "The fleet in {} is on neither coast. Move it to one of the marks on the shore.",
                 unit.site);
    if (!isRetreats(position.phase) && position.table.faceOf(unit.piece) == dislodgedFace)
        out.cite("4.1", "A unit in {} is marked as dislodged, but this is no time for retreats.", unit.site);
}

void auditProvince(const Position& position, PlaceId province, int claims, const sdk::Output& out) {
    if (position.isOccupied(province) && !position.map.isOffBoard(province) &&
        position.unitsIn(province).size() > 1)
        out.cite("1.2", "{} holds more than one unit.", province);
    if (claims > 0 && !position.map[province].centre)
        out.cite("1.3", "{} has an owner, but is no supply centre.", province);
    if (claims > 1)
        out.cite("1.3", "{} has more than one owner.", province);
}

} // namespace

void audit(const Position& position, const sdk::Output& out) {
    const sdk::Table& table = position.table;
    for (const Unit& unit : position.units)
        auditUnit(position, unit, out);
    std::map<PlaceId, int> claims;
    for (const PieceId piece : table.pieces())
        if (table.typeOf(piece) == position.facts.claim)
            ++claims[position.map.provinceOf(table.placeOf(piece))];
    for (const PlaceId province : position.map.provinces())
        auditProvince(position, province, claims.contains(province) ? claims[province] : 0, out);
    // A position with no owners at all has been set up to try some orders.
    for (const SeatId power : position.facts.powers)
        if (!claims.empty() && position.phase != Phase::Winter && position.surplusOf(power) < 0)
            out.cite("5.2", "{} has more units than supply centres.", power);
}

} // namespace diplomacy
