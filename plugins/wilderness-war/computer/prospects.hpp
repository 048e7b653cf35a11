#pragma once

#include "computer/situation.hpp"

namespace ww::ai {

/// Measures what the side's armies can hope to take, and how well they are gathered and led.
void measureProspects(Situation& situation, Side side, Amounts& amounts);

} // namespace ww::ai
