#pragma once

#include "game/session.hpp"

namespace sandtable {

/// Answers a request that changes nothing. Throws Error, also for an op that is none.
Json query(const Session& game, Viewer viewer, const Json& request);

} // namespace sandtable
