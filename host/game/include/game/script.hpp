#pragma once

#include "game/session.hpp"

namespace sandtable {

struct ScriptOutcome {
    Session session; ///< the last game that the script began
    int expectations = 0;
};

/// Plays a script (docs/scripts.md), saving its last game to `gameFile` if that is given. Throws an Error
/// that starts "SCRIPT:LINE:" at the first statement that fails.
ScriptOutcome runScript(const Library& library, const std::filesystem::path& script,
                        const std::filesystem::path& gameFile = {});

} // namespace sandtable
