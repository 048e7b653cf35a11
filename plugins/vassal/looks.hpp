#pragma once

#include "world.hpp"

namespace sandtable::vassal::play {

/// As st_look has them.
struct Looks {
    std::optional<std::string> face;
    std::optional<std::string> back;
};

Looks looksOf(World& world, const Counter& counter);

/// The module's text for a piece, or for one of an author's own the name of its type.
std::string titleOf(World& world, const Counter& counter, Eyes eyes);

} // namespace sandtable::vassal::play
