#pragma once

#include "position.hpp"

namespace ww {

/// The spaces in which a unit of the side would be in supply (12.0).
Spaces suppliedSpaces(const Position& position, Side side);

/// The spaces that hold an unbesieged Drilled unit of the side that is in supply.
Spaces withSuppliedDrilled(const Position& position, Side side);

} // namespace ww
