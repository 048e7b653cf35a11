#pragma once

#include "game/level.hpp"
#include "game/rules.hpp"

// Reads and checks the parts of a request to a session. Each throws Error.
namespace sandtable {

/// The request without whatever else its sender put in it.
Json intentOf(const Json& request);
/// Refuses a field that is nearly a known one, since leaving it out would do something else.
void checkSpelling(const Json& request);

/// Text among them points into the request.
std::vector<st_value> argumentsOf(const Json& request, const Sight& sight, TableWriter& writer);
/// The one argument of an action that takes a number.
st_value numberIn(const std::vector<st_value>& arguments, const NumberRange& range, const st_verb& verb);

/// Normal if it names none.
Level levelIn(const Json& request);
void checkPlayerName(const std::string& name);
/// The "players" of a game in which one person holds every seat.
Json onePlannerIn(const Module& module);
/// A note or a comment. Empty if absent.
std::string remarkField(const Json& request, const char* key);

} // namespace sandtable
