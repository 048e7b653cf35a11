#pragma once

#include "game/session.hpp"

// The requests of docs/previews.md. They change nothing, and tell nothing that the viewer cannot see.
namespace sandtable {

Json routes(const Session& session, Viewer viewer, const Json& request);
Json odds(const Session& session, Viewer viewer, const Json& request);
Json overlays(const Session& session, Viewer viewer, const Json& request);

} // namespace sandtable
