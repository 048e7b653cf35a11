#pragma once

#include "game/library.hpp"

namespace sandtable {

/// Zips a module's folder without its hidden files, backups, games and plugins, and returns how many files
/// went in. It replaces only an archive of the same module. Throws Error.
int packModule(const Library& library, const std::filesystem::path& folder,
               const std::filesystem::path& archive);

} // namespace sandtable
