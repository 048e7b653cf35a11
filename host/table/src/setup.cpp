#include "table/table.hpp"

#include "sandtable/module.hpp"

namespace sandtable {
namespace {

PropertyValue valueFor(const Property& property, const std::string& fact) {
    if (property.holds == Property::Holds::Flag)
        return fact == "yes" ? 1 : 0;
    return property.numeric() ? PropertyValue(sdk::parseInteger(fact).value_or(0)) : PropertyValue(fact);
}

void lay(const Setup::Placement& placement, TableWriter& writer) {
    const Table& table = writer.table();
    if (placement.piece == PieceId::None)
        writer.apply(change::Create{placement.type, table.nextSerial(), placement.owner, placement.spot});
    else
        writer.apply(moveTo(placement.piece, placement.spot));
    const PieceId piece = table.topAt(placement.spot);
    if (placement.face != 0)
        writer.apply(change::Turn{piece, placement.face});
    if (placement.rotation != 0)
        writer.apply(change::Rotate{piece, placement.rotation});
    if (placement.seenBy != ST_EVERYONE)
        writer.apply(change::Conceal{piece, placement.seenBy});
    for (const auto& [id, fact] : placement.properties) {
        const PropertyId key = table.module().properties.require(id);
        writer.apply(
            change::SetProperty{sdk::refOf(piece), key, valueFor(table.module().properties[key], fact)});
    }
}

} // namespace

Change moveTo(PieceId piece, const Spot& spot, bool toBottom) {
    if (spot.place != PlaceId::None)
        return change::Move{piece, spot.place, toBottom};
    return change::Put{piece, spot.board, spot.at};
}

void setUp(const Scenario& scenario, TableWriter& writer) {
    const Table& table = writer.table();
    for (const Setup::Placement& placement : scenario.setup.placements)
        lay(placement, writer);
    for (const auto& [track, value] : scenario.setup.tracks)
        writer.apply(change::SetTrack{track, value});
    for (const PlaceId place : table.module().places.keys())
        if (table.module().places[place].shuffled)
            writer.apply(change::Shuffle{place});
}

} // namespace sandtable
