#pragma once

#include "table/event.hpp"

namespace sandtable {

/// Carries out an edit request, however illegal in the game, and returns what the log says of it: a
/// Note if no rule could mind. `sight` must look at the writer's table. Throws Error if the edit cannot be
/// represented.
Event applyEdit(const Json& request, const std::string& editorName, const Sight& sight, TableWriter& writer);

struct Glimpse {
    Event act;  ///< for everyone
    Event seen; ///< for the viewer alone
};

/// Shows the viewer a hidden `piece`, everything in a `place`, or the `top` pieces of one. Those of a
/// shuffled pile that are seen one by one stay on top of it, in that order.
Glimpse lookAtSecret(const Json& request, const std::string& name, const Sight& sight, TableWriter& writer);

/// The "text" of a request to keep notes. Throws Error.
std::string notesIn(const Json& request);

} // namespace sandtable
