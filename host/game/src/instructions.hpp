#pragma once

#include "attempt.hpp"

// What a player has said to do for him at decisions that are not worth waiting for.
namespace sandtable {

/// The seat and the "act" that standing instructions now call for, if any.
std::optional<std::pair<SeatId, Json>> instructedAction(const Session& session);
/// Tells the seat that its instructions took this action. Throws Error if they would not have.
void noteInstruction(Attempt& attempt);

/// The instructions of the request's seat in words, and what they can be made of.
Json instructionsView(const Session& session, Viewer viewer, const Json& request);

} // namespace sandtable
