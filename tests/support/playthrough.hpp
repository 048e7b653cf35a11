#pragma once

#include "support/support.hpp"
#include "table/json_values.hpp"

#include <functional>

namespace sandtable::test {

/// One screen for all, with the hands covered.
inline constexpr Viewer sharedScreen{.sharedScreen = true};

/// The game at the end of a script.
Session scripted(const std::string& script);
/// Wilderness War's 1757 on an empty map with empty hands, and then a script.
Session fromEmptyMap(const std::string& script);

/// The actions of whichever seat is acting.
Json actionsIn(const Session& game);
/// The first with this verb, or null.
Json findAction(const Json& actions, const std::string& verb);
void take(Session& game, const Json& action);
/// Rewinds, unless the game is still there.
void goBackTo(Session& game, int entry);

/// Plays a seeded game purposefully, calling `visit` before each action. It may play on, and is then rewound.
void playThrough(const NewGame& terms, const std::function<void(Session&)>& visit);

/// The member of a list whose `key` has this value. Throws Error if there is none.
const Json& withField(const Json& list, const char* key, const Json& value);
std::vector<std::string> eachField(const Json& list, const char* key);

} // namespace sandtable::test
