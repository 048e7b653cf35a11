#pragma once

#include "game.hpp"
#include "verbs.hpp"

namespace ww {

/// Why a side cannot take an action that the decision in hand has no use for, or that is not its to make. The
/// moment for it has often gone by unasked, since a decision with nothing legal in it is never put. It rests
/// on nothing that the side cannot see. With no refusal, the verb's own rule is cited.
Refusal whyNotNow(const Game& game, Side side, Action action);

} // namespace ww
