#pragma once

#include "remarks.hpp"
#include "vassal/format/map.hpp"

#include <functional>

// The tree of a module's components, as the plugin is given it.
namespace sandtable::vassal {

/// Copies a build file's components into `parent`, under their short names and without the editor's folders.
/// What is not supported is named in `remarks`. `typeOf` gives the type that a slot has become.
Part copyComponents(const Part& root, pugi::xml_node parent, Remarks& remarks,
                    const std::function<std::string(const Part& slot)>& typeOf);

Texts sidesOf(const Part& root);
/// The boards that a new game uses. Nothing if the players must choose.
std::optional<Layout> usualLayoutOf(const Part& map);

} // namespace sandtable::vassal
