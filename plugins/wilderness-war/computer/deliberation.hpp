#pragma once

#include "computer/council.hpp"

namespace ww::ai {

/// What a level does with its time.
struct Style {
    int positions; ///< for one card play
    int foresight; ///< further card plays that it looks at
    float whim;    ///< in VP: the most by which it may take a fancy to a plan
};

/// The plans for the decision, the chosen one first.
std::vector<Candidate> deliberate(Council& council, const Style& style, std::uint64_t seed);

} // namespace ww::ai
