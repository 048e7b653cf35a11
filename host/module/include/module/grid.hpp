#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sandtable {

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

/// The geometry of a hex or square grid. Columns and rows count from 0.
struct Grid {
    enum class Shape : std::uint8_t { Square, FlatHex, PointedHex };

    struct Cell {
        int column = 0;
        int row = 0;
        bool operator==(const Cell&) const = default;
    };

    Shape shape = Shape::Square;
    int columns = 0;
    int rows = 0;
    Point origin;           ///< centre of the first cell
    int spacing = 0;        ///< between the centres of neighbours
    bool diagonals = false; ///< squares that meet at a corner are neighbours

    Point centre(Cell cell) const;
    /// Corners, relative to a cell's centre.
    std::vector<Point> outline() const;
    std::vector<Cell> neighbours(Cell cell) const;
    /// Column then row, from 1, in two digits or more each: "0304".
    std::string number(Cell cell) const;
};

} // namespace sandtable
