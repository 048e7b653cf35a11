#pragma once

#include "position.hpp"

namespace ww {

/// 12.1
Spaces supplySources(const Position& position, Side side);

/// Those of `spaces` in which a unit of the side would be in supply (12.0).
Spaces inSupply(const Position& position, Side side, const Spaces& spaces);

} // namespace ww
