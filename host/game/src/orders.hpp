#pragma once

#include "game/session.hpp"

// Simultaneous orders, as the protocol has them.
namespace sandtable {

/// A view's "orders". Unless they `canBeGiven` there, it has no choices.
Json ordersView(const Position& position, Viewer viewer, bool canBeGiven);
/// Answers the "orders" request.
Json ordersInProgress(const Session& session, Viewer viewer, const Json& request);

} // namespace sandtable
