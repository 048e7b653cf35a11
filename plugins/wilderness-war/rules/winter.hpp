#pragma once

#include "position.hpp"

namespace ww {

/// Where the side's Drilled Troops have no shelter (11.1).
Spaces exposedToWinter(const Position& position, Side side);

/// What winter takes from an exposed stack (11.2).
struct WinterToll {
    Pieces reduced;        ///< full units, which each lose a step
    Pieces worn;           ///< units that are reduced already
    int eliminated = 0;    ///< how many of those
    bool lastStep = false; ///< a side's last step in a space is never taken
};

WinterToll winterToll(const Position& position, Side side, PlaceId space);

} // namespace ww
