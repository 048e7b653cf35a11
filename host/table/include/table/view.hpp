#pragma once

#include "table/json.hpp"
#include "table/sight.hpp"

namespace sandtable {

/// What one viewer may know of the table: "pieces", "tracks", "properties" and "result".
Json tableView(const Sight& sight);

/// Enough to offer a game of the module: names, seats, scenarios and options.
Json moduleSummary(const Module& module);

/// The summary, and all that a client needs to draw the module. None of it is secret.
Json moduleView(const Module& module);

/// A sentence for each thing that a game in progress would find changed.
std::vector<std::string> moduleDifferences(const Module& before, const Module& after);

} // namespace sandtable
