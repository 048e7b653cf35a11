#pragma once

#include "game/session.hpp"

namespace sandtable {

/// Answers a "menu" request: the commands that the rules have for some things, or for the toolbar.
Json menuOf(const Session& session, Viewer viewer, const Json& request);

} // namespace sandtable
