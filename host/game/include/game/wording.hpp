#pragma once

#include "game/session.hpp"

// How findings, seats and actions are put to a client.
namespace sandtable {

/// Names a finding for as long as it says the same.
std::string keyOf(const Event& finding);

std::string seatNames(const Module& module, Audience seats);
Json actionToJson(const st_verb& verb, SeatId seat, st_index target, const Sight& sight);

} // namespace sandtable
