#include "table/table.hpp"

namespace sandtable {

void setUp(const Scenario& scenario, TableWriter& writer) {
    const Table& table = writer.table();
    for (const auto& [piece, type, owner, place, face] : scenario.setup.placements) {
        if (piece == PieceId::None)
            writer.apply(change::Create{type, table.nextSerial(), owner, place});
        else
            writer.apply(change::Move{piece, place});
        if (face != 0)
            writer.apply(change::Turn{table.stack(place).top(), face});
    }
    for (const auto& [track, value] : scenario.setup.tracks)
        writer.apply(change::SetTrack{track, value});
    for (const PlaceId place : table.module().places.keys())
        if (table.module().places[place].shuffled)
            writer.apply(change::Shuffle{place});
}

} // namespace sandtable
