#pragma once

#include "table/json.hpp"
#include "table/sight.hpp"

#include <functional>

namespace sandtable {

/// A whole table, secrets included, naming things by id.
class Snapshot {
public:
    static Json take(const Table& table);
    /// `fresh` is a new table of the same module, scenario and options. Throws Error.
    static Table restore(const Json& snapshot, Table fresh);
    /// The same position under a corrected module, of which `fresh` is a new table. New pieces lie in their
    /// pools and new tracks are at their start. Throws Error if something in use has no place in it.
    static Table carryOver(const Table& table, Table fresh);
};

/// The table with all that the viewer cannot see made up afresh: hidden pieces are dealt again among those
/// with the same back, and hidden settings are gone. `below` gives a random number under its argument. Throws
/// Error.
Table redealt(const Sight& sight, Table fresh, const std::function<std::size_t(std::size_t)>& below);

} // namespace sandtable
