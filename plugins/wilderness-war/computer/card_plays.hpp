#pragma once

#include "computer/ground.hpp"

namespace ww::ai {

enum class Scope : std::uint8_t { Everything, ForcesOnly };

/// Whether the decision is a choice of card, of movers, of a mover's next step, or to end the phase.
bool callsForOrders(const Rehearsal& now);

/// Finds plans for such a decision, and tries about `budget` positions. The best is first.
std::vector<Candidate> candidatePlays(Ground& ground, int budget, Scope scope);

} // namespace ww::ai
