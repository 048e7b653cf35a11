#pragma once

#include "package.hpp"
#include "vassal/format/grids.hpp"

namespace sandtable::vassal {

/// From its first bytes. Nothing if it is missing or cannot be read.
std::optional<Pixel> sizeOfPicture(const Package& package, const std::string& name);

/// An SVG comes with the pictures that it refers to inside it, and with no reference that leads elsewhere.
std::optional<std::string> pictureFile(const Package& package, const std::string& name);

} // namespace sandtable::vassal
