#pragma once

#include "position.hpp"

#include <optional>

namespace ww {

struct Verdict {
    SeatId winner; ///< None for a draw
    Message why;
};

/// The Victory Check (13.1). Nothing if the game goes on.
std::optional<Verdict> checkVictory(const Position& position);

} // namespace ww
