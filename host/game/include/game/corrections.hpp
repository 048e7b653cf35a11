#pragma once

#include "game/session.hpp"

// A game keeps its own copy of its module. These compare that with the one installed.
namespace sandtable {

/// And not from a folder or an archive that was named by its path.
bool beganFromInstalledModule(const Session& session);

struct Comparison {
    std::vector<std::string> differences;
    std::string obstacle; ///< why the installed module could not be read
};

/// Where the game's module may be: where it was when the game began, and the one installed by its id. The
/// second comes first if the game began with an installed one, which a newer installation replaces.
std::vector<ModuleFiles> installedCopies(const Session& session);

Comparison compareWithInstalled(const Session& session);
/// A sentence or two. Empty if the modules agree.
std::string summaryOf(const Comparison& comparison);

/// One of the installed module's pictures. Throws Error.
std::string pictureOf(const Session& session, const std::string& path);

/// With no rules, and an excuse, if the plugin is missing or cannot use the module. Throws Error.
Edition editionFrom(const Library& library, const FileTexts& sources, int entry);
/// Those that an "update" entry holds. Throws Error.
FileTexts sourcesIn(const Json& intent);

} // namespace sandtable
