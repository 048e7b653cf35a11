#pragma once

#include "game/protocol.hpp"

namespace sandtable {

/// Lets a protocol's client change the XML of the open game's module, with the "author" request. Only for a
/// client on this computer.
void addWorkshop(Protocol& protocol);

} // namespace sandtable
