#include "rules/replacements.hpp"
#include "rules/supply.hpp"

namespace ww {

Pieces inReserve(const Position& position, Side side, const Pieces& troops) {
    return (troops & position.counters.side[side]).where([&](PieceId unit) {
        return position.where(unit) == position.counters[unit].reserve;
    });
}

Spaces closedTo(const Position& position, Side side) {
    return position.occupiedBy(enemyOf(side)) | position.markers().sieges;
}

Pieces restorable(const Position& position, Side side, const Pieces& troops) {
    const Counters& counters = position.counters;
    const Pieces worn = troops & counters.side[side] & position.reduced();
    const Pieces inBoxes = (worn & counters.militia).where([&](PieceId unit) {
        return position.map.militiaBoxes.contains(position.where(unit));
    });
    const Pieces free = unbesieged(position, side, worn);
    const Spaces supplied = inSupply(position, side, position.where(free & counters.drilled));
    return inBoxes | free.where([&](PieceId unit) {
        return !counters.drilled.contains(unit) || supplied.contains(position.where(unit));
    });
}

Pieces unbesieged(const Position& position, Side side, const Pieces& troops) {
    return (troops & position.onMap(side)) - position.inside();
}

Pieces firstOf(const Pieces& pieces, int count) {
    return pieces.where([&](PieceId) { return count-- > 0; });
}

} // namespace ww
