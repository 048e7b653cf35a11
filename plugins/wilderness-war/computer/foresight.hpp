#pragma once

#include "computer/council.hpp"

namespace ww::ai {

/// Corrects the leading candidates by the card plays that would follow each, and keeps those that it looked
/// into, the best first. It uses what is left of the council's budget.
void foresee(Council& council, std::vector<Candidate>& candidates, int plays);

} // namespace ww::ai
