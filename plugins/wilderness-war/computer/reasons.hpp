#pragma once

#include "computer/council.hpp"

namespace ww::ai {

/// One line on what the first of the candidates does, and what it chiefly gains by that.
Message reasonFor(Council& council, const std::vector<Candidate>& candidates);

} // namespace ww::ai
