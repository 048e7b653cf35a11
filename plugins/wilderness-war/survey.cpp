#include "survey.hpp"

namespace ww {
namespace {

void clear(Markers& markers, const Map& map, PlaceId space) {
    for (const Side side : bothSides) {
        markers.fortresses[side].set(space,
                                     map.fortresses.contains(space) && map.homeland[side].contains(space));
        for (PerSide<Spaces>* kind :
             {&markers.forts, &markers.stockades, &markers.unfinishedForts, &markers.raided, &markers.allied})
            (*kind)[side].erase(space);
    }
    for (Spaces* kind : {&markers.sieges, &markers.fieldworks, &markers.amphibs})
        kind->erase(space);
}

void readMarker(Markers& markers, const Map& map, Marker kind, const st_piece& piece) {
    const PlaceId space{piece.place};
    const Side owner = sideOf(SeatId{piece.owner});
    const auto ifOwned = [&](PerSide<Spaces>& spaces) {
        if (piece.owner != ST_NONE)
            spaces[owner].insert(space);
    };
    switch (kind) {
    case Marker::Stockade: return ifOwned(markers.stockades);
    case Marker::Fort: return ifOwned(piece.face == finishedFace ? markers.forts : markers.unfinishedForts);
    case Marker::Raided: return ifOwned(markers.raided);
    case Marker::Allied: return ifOwned(markers.allied);
    case Marker::Siege: return markers.sieges.insert(space);
    case Marker::Fieldworks: return markers.fieldworks.insert(space);
    case Marker::Amphib: return markers.amphibs.insert(space);
    case Marker::Captured:
        if (map.fortresses.contains(space))
            for (const Side side : bothSides)
                markers.fortresses[side].set(space, !map.homeland[side].contains(space));
        return;
    case Marker::None: return;
    }
}

} // namespace

void Survey::readAll(const Facts& facts, sdk::Table table) {
    *this = {};
    readInside(facts, table);
    for (const PieceId piece : facts.counters.all)
        readCounter(facts, table, piece);
    for (const PlaceId space : facts.map.all)
        if (!table.stack(space).empty() || facts.map.fortresses.contains(space)) {
            readOccupation(facts, table, space);
            readMarkers(facts, table, space);
        }
}

void Survey::readCounter(const Facts& facts, sdk::Table table, PieceId piece) {
    const Counters& counters = facts.counters;
    const st_piece& lying = table.piece(piece);
    const bool wasOnMap = onMap.contains(piece);
    onMap.set(piece, facts.map.all.contains(PlaceId{lying.place}));
    reduced.set(piece, lying.face == reducedFace);
    if (wasOnMap == onMap.contains(piece) || !counters.indians.contains(piece))
        return;

    const Side side = counters.sideOf(piece);
    alliedSettlements[side] = {};
    for (const PieceId indian : (onMap & counters.indians & counters.side[side]))
        alliedSettlements[side].insert(counters[indian].settlement);
}

void Survey::readOccupation(const Facts& facts, sdk::Table table, PlaceId space) {
    settled = false;
    if (!facts.map.all.contains(space))
        return;
    const Counters& counters = facts.counters;
    const Pieces contents = contentsOf(table, space);
    for (const Side side : bothSides) {
        const Pieces all = contents & counters.side[side];
        const Pieces outside = all - inside;
        withUnits[side].set(space, all.overlaps(counters.units));
        withUnitsOutside[side].set(space, outside.overlaps(counters.units));
        withDrilled[side].set(space, all.overlaps(counters.drilled));
        withLeadersOutside[side].set(space, outside.overlaps(counters.leaders));
        withPiecesInside[side].set(space, all != outside);
    }
}

void Survey::readInside(const Facts& facts, sdk::Table table) {
    inside = {};
    for (const st_property& setting : table.settings(facts.inside))
        if (const PieceId piece{setting.holder.index};
            setting.holder.kind == ST_PIECE && facts.counters.all.contains(piece))
            inside.set(piece, setting.value != 0);
}

void Survey::readMarkers(const Facts& facts, sdk::Table table, PlaceId space) {
    settled = false;
    if (!facts.map.all.contains(space))
        return;
    clear(markers, facts.map, space);
    for (const PieceId piece : table.stack(space))
        readMarker(markers, facts.map, facts.markerOf(table.typeOf(piece)), table.piece(piece));

    bool fortified = facts.map.fortresses.contains(space);
    for (PerSide<Spaces>* kind : {&markers.forts, &markers.stockades})
        for (Spaces& spaces : kind->values) {
            if (fortified)
                spaces.erase(space);
            fortified = fortified || spaces.contains(space);
        }
}

} // namespace ww
