#pragma once

#include "game/session.hpp"

namespace sandtable {

/// The reply to "measure".
Json measure(const Session& session, Viewer viewer, const Json& request);

/// What a view says of an entry: its "seat", and "to" and any "from" if it points; otherwise null.
Json pointerOf(const Entry& entry);

} // namespace sandtable
