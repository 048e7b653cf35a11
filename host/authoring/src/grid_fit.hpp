#pragma once

#include "module/grid.hpp"
#include "module/markup.hpp"

namespace sandtable {

/// From "hex", "pointed-hex" or "square". Throws Error.
Grid gridOf(const std::string& shape, int columns, int rows);

/// Stretches the grid so that its first and last cells have these centres. Throws Error.
void fitBetween(Grid& grid, Point first, Point last);

/// Its tag, with the attributes that place it on the board.
Tag tagOf(const Grid& grid);

/// The sizes that suit the grid: of the type below, and of its number.
TagAttributes cellSize(const Grid& grid);
TagAttributes numberSize(const Grid& grid);

/// A type for cells that lie over a picture: a faint outline, and the number at close range.
Tag cellType(const std::string& id, const Grid& grid);

} // namespace sandtable
