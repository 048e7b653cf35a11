#pragma once

#include "computer/situation.hpp"
#include "rehearsal.hpp"

namespace ww::ai {

/// What a sound player does without thinking. It stands for both sides' small decisions while a plan is
/// tried. Not for the choice of a card.
Action byHabit(const Lore& lore, const Rehearsal& now, std::span<const Action> offered);

/// Whether the decision is a matter of record or of sides, which no search should turn to its advantage.
bool isFormality(const Rehearsal& now);

} // namespace ww::ai
