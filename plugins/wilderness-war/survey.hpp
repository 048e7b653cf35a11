#pragma once

#include "facts/facts.hpp"
#include "sandtable/table.hpp"

namespace ww {

/// Where the markers are. Markers that break 5.43 are read as the one strongest fortification.
struct Markers {
    PerSide<Spaces> fortresses; ///< by present holder
    PerSide<Spaces> forts;
    PerSide<Spaces> stockades;
    PerSide<Spaces> unfinishedForts;
    PerSide<Spaces> raided;
    PerSide<Spaces> allied;
    Spaces sieges;
    Spaces fieldworks;
    Spaces amphibs;
};

/// A table read into sets. It is kept from call to call, and read again only when the table has been changed
/// by other hands than the rules'.
struct Survey {
    std::uint64_t revision = 0; ///< of the table that it describes
    Pieces onMap;
    Pieces inside;
    Pieces reduced;
    PerSide<Spaces> withUnits;
    PerSide<Spaces> withUnitsOutside;
    PerSide<Spaces> withDrilled;
    PerSide<Spaces> withLeadersOutside;
    PerSide<Spaces> withPiecesInside;
    PerSide<Spaces> alliedSettlements;
    Markers markers;
    bool settled = false; ///< the standing checks have found nothing to do, and nothing has changed since

    void readAll(const Facts& facts, sdk::Table table);

    // Each follows a change to its piece or space.
    void readCounter(const Facts& facts, sdk::Table table, PieceId piece);
    void readInside(const Facts& facts, sdk::Table table);
    void readOccupation(const Facts& facts, sdk::Table table, PlaceId space);
    void readMarkers(const Facts& facts, sdk::Table table, PlaceId space);
};

/// The module's own pieces in a place.
inline Pieces contentsOf(sdk::Table table, PlaceId place) {
    Pieces pieces;
    for (const PieceId piece : table.stack(place))
        if (sdk::slotOf(piece) < Pieces::capacity) // only markers lie beyond
            pieces.insert(piece);
    return pieces;
}

} // namespace ww
