#pragma once

#include "table/sight.hpp"

#include <functional>

namespace sandtable {

/// The table with all that the viewer cannot see made up afresh: hidden pieces are dealt again among those
/// with the same back, and hidden settings are gone. `below` gives a random number under its argument. With
/// the same numbers, two tables that look the same to the viewer give the same.
Table redealt(const Sight& sight, const std::function<std::size_t(std::size_t)>& below);

} // namespace sandtable
