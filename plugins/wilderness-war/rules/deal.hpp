#pragma once

#include "game.hpp"

namespace ww {

/// Begins a season: reshuffles if that is due, fills both hands, and says who plays first (4.0, 5.25).
void deal(Game& game);

} // namespace ww
