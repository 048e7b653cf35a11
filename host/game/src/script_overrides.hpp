#pragma once

#include "script_expectations.hpp"
#include "table/json_values.hpp"

namespace sandtable {

/// The author and the request of a statement that overrules the rules. Nothing if the keyword is no such
/// statement. Throws Error.
std::optional<std::pair<SeatId, Json>> overrideFor(const Session& game, const std::string& keyword,
                                                   const Words& words);

} // namespace sandtable
