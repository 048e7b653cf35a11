#pragma once

#include "computer/canvass.hpp"

namespace ww::ai {

/// Each likely site by itself, and then the best together. `use` is that of the card: stockades or forts.
std::vector<Candidate> tryBuilding(Canvass& canvass, Verb use);

/// The first few plans again, ending with the burning of what the enemy is about to take (5.46).
std::vector<Candidate> tryDemolitions(Canvass& canvass, std::span<const Candidate> ranked);

} // namespace ww::ai
