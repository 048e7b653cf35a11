#pragma once

#include "position.hpp"

#include <optional>

namespace ww {

struct Verdict {
    SeatId winner; ///< None for a draw
    Message why;
};

/// What a side's Raided markers score at the end of the year (13.22).
constexpr int raidPoints(int markers) {
    return halfRoundedUp(markers);
}
/// The spaces that count as British in the Victory Check.
Spaces heldByBritish(const Position& position);

/// The lead that wins at the end of this year (13.11).
int leadForSuddenDeath(const Position& position, Side side);

/// The Victory Check (13.1). Nothing if the game goes on.
std::optional<Verdict> checkVictory(const Position& position);

} // namespace ww
