#pragma once

#include "game/session.hpp"

namespace sandtable {

/// Why the seat cannot take an action that is not on offer to it. The position must have rules.
Refused refusalOf(const Position& position, SeatId seat, Action action);

/// Answers a "why-not" request: what cannot be done with its piece, place, track or type and why, and the
/// procedures that can be called on it.
Json whyNot(const Session& session, Viewer viewer, const Json& request);

} // namespace sandtable
