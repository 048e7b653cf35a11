#pragma once

#include "table/table.hpp"

namespace sandtable {

/// The steps of a scenario that would lay the table out like this, a line each.
std::vector<std::string> stepsLeadingTo(const Table& table);

} // namespace sandtable
