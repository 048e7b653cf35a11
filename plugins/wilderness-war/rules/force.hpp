#pragma once

#include "facts/counters.hpp"

namespace ww {

/// Whether these pieces, the commander among them, may move or react together (5.34, 5.534).
Refusal whyNotForce(const Counters& counters, PieceId commander, const Pieces& pieces);

/// How many units the leaders among these pieces can command.
int commandLimit(const Counters& counters, const Pieces& pieces);

/// What it costs to activate them singly: half a point for an Indian, and a whole one for any other (5.32).
inline int halfPoints(const Counters& counters, const Pieces& pieces) {
    return (2 * pieces.size()) - (pieces & counters.indians).size();
}

/// The commander, and every leader of `pool` who may serve under him.
Pieces fullStaff(const Counters& counters, PieceId commander, const Pieces& pool);

} // namespace ww
