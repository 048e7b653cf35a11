#pragma once

#include "game/entry.hpp"

namespace sandtable {

/// What the first entry's seal follows from.
std::string sealOf(const GameHeader& header);
/// What the entry's `hash` must be, after the seal before it.
std::string sealOf(const Entry& entry, std::string_view previous);

} // namespace sandtable
