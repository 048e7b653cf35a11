#pragma once

#include "movement.hpp"

namespace diplomacy {

/// What came of a unit's order, and why.
Result verdictOn(const Movement& movement, std::size_t unit);
/// Nothing unless it was dislodged.
std::optional<std::size_t> dislodgerOf(const Movement& movement, std::size_t unit);

} // namespace diplomacy
