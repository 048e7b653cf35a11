#pragma once

#include "computer/plan.hpp"

namespace ww::ai {

/// What the deciding side could order, the most promising first and at most `most`. The decision is a choice
/// of card, whose value would be `cardValue`, or any in an activation.
std::vector<Order> ordersFor(Situation& situation, Rehearsal rehearsal, int cardValue, int most);

} // namespace ww::ai
