#pragma once

#include "sandtable/plugin.h"

#include <cstdint>
#include <string>

namespace sandtable {

/// How well the computer plays.
enum class Level : std::uint8_t { Easy = ST_EASY, Normal = ST_NORMAL, Hard = ST_HARD };

std::string idOf(Level level);
/// Throws Error.
Level levelNamed(std::string_view id);

} // namespace sandtable
