#pragma once

#include "table/json.hpp"
#include "table/table.hpp"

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

} // namespace sandtable
