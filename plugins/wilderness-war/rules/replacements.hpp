#pragma once

#include "position.hpp"

namespace ww {

/// Those of the side's units among `troops` that are waiting to enter play (5.52).
Pieces inReserve(const Position& position, Side side, const Pieces& troops);

/// Where nothing of the side can be placed (5.522).
Spaces closedTo(const Position& position, Side side);

/// Those of the side's units among `troops` that an event can restore (5.523).
Pieces restorable(const Position& position, Side side, const Pieces& troops);

/// Those of the side's pieces among `troops` that an event can move or remove (8.22).
Pieces unbesieged(const Position& position, Side side, const Pieces& troops);

/// The lowest `count` of a set. Counters of one kind are alike, so they enter in the module's order.
Pieces firstOf(const Pieces& pieces, int count);

} // namespace ww
