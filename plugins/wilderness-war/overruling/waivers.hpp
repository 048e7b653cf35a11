#pragma once

#include "game.hpp"
#include "verbs.hpp"

namespace ww {

/// Whether an action could be carried out if the players set the rules aside: a card can be played and a unit
/// can lose a step, but not the other way round.
bool fits(const Game& game, Side side, Action action);

/// The rule that a piece or a track is subject to.
Refusal whyNotByHand(const Game& game, st_ref thing);

} // namespace ww
