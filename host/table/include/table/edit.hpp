#pragma once

#include "table/event.hpp"

namespace sandtable {

/// Carries out an edit request, however illegal in the game, and returns what the log says of it. `sight`
/// must look at the writer's table. Throws Error if the edit cannot be represented.
Event applyEdit(const Json& request, const std::string& editorName, const Sight& sight, TableWriter& writer);

} // namespace sandtable
