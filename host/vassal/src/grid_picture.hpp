#pragma once

#include "vassal/format/grids.hpp"

namespace sandtable::vassal {

/// A board's visible grids and their numbers, as an SVG.
std::string gridPicture(const std::vector<GridDrawing>& drawings, Pixel size);

} // namespace sandtable::vassal
