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
};

} // namespace sandtable
