#pragma once

#include "phase.hpp"
#include "position.hpp"

namespace ww::ai {

/// A force or a single piece that is worth activating.
struct Detachment {
    Force force;
    float likelihood = 1; ///< that it is the right one to form in its space
    Pieces twins{};       ///< as in Order
};

/// From the free pieces of one space: whole armies, armies that leave a garrison, errands, raiding parties,
/// and one single piece of each kind. `value` is the card's, which a commander's Initiative must not pass.
std::vector<Detachment> detachmentsOf(const Position& position, const Pieces& pieces, int value);

} // namespace ww::ai
