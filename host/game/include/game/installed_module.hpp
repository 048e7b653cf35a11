#pragma once

#include "game/session.hpp"

// A game file has its module's XML, but the pictures and the guide stay in the installed module.
namespace sandtable {

/// And not from a folder or an archive that was named by its path.
bool beganFromInstalledModule(const Session& session);

/// Where the game's module may be: where it was when the game began, and the one installed by its id. The
/// second comes first if the game began with an installed one, which a newer installation replaces.
std::vector<ModuleFiles> installedCopies(const Session& session);

/// One of the installed module's pictures. Throws Error.
std::string pictureOf(const Session& session, const std::string& path);

} // namespace sandtable
