#pragma once

#include "game.hpp"

namespace ww {

/// Begins a season: reshuffles if that is due, fills both hands, and says who plays first (4.0, 5.25).
void deal(Game& game);

/// Puts the British leaders who are due by that year into the pool, if they are not there yet (5.55).
void releaseLeaders(Game& game, int year);

} // namespace ww
