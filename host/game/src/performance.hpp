#pragma once

#include "attempt.hpp"

namespace sandtable {

/// Runs an "act", "call" or "skip" on the attempt's position, with the answers that the attempt has. If a die
/// must wait, the attempt becomes an "ask". `request` names its seat. With an "until" in it (a seat, a verb
/// and a target) the rules stop where that could be done anyway. Throws Error.
void perform(Attempt& attempt, const Json& request);

/// The request that an entry ran, which `perform` can run again.
Json requestOf(const Entry& performed);

/// The action that a request's verb and target name. Throws Error.
Action actionIn(const Json& request, std::span<const st_verb> verbs, const Sight& sight, TableWriter& writer);

} // namespace sandtable
