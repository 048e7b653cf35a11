#pragma once

#include "position.hpp"
#include "sandtable/message.hpp"

namespace diplomacy {

/// Says each thing in the position that legal play could not have led to.
void audit(const Position& position, const sdk::Output& out);

} // namespace diplomacy
