#pragma once

#include "game/session.hpp"

namespace sandtable {

/// The reply to "type-in". Keeps an owner's copy of a printed chart as a variant that stands in for the
/// installed module, and brings it into the game. On an Error nothing has been written.
Json typeInCharts(Session& session, const Json& request);

} // namespace sandtable
