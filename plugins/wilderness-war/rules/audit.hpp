#pragma once

#include "game.hpp"

namespace ww {

/// What no legal play could have led to, outside the spaces that the mover is still dealing with.
void reportBreaches(const Game& game, const sdk::Output& out);

/// What should have followed from an edit, and waits for the players to apply it.
void reportConsequences(const Game& game, const sdk::Output& out);

} // namespace ww
