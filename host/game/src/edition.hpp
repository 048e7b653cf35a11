#pragma once

#include "game/session.hpp"

namespace sandtable {

/// With no rules, and an excuse, if the plugin is missing or cannot use the module. Throws Error.
Edition editionFrom(const Library& library, const Journal& journal, const FileTexts& sources, int entry);
/// Those that an "update" entry holds. Throws Error.
FileTexts sourcesIn(const Json& intent);

} // namespace sandtable
