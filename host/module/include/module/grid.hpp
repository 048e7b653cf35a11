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

/// The geometry and numbering of a hex or square grid. Columns and rows count from 0, at the top left.
struct Grid {
    enum class Shape : std::uint8_t { Square, FlatHex, PointedHex };

    struct Cell {
        int column = 0;
        int row = 0;
        bool operator==(const Cell&) const = default;
    };
    struct Offset {
        double x = 0;
        double y = 0;
    };

    /// How the columns or the rows are counted.
    struct Axis {
        /// 01 02; 1 2; Z AA BB; Z AA AB.
        enum class Style : std::uint8_t { Padded, Plain, RepeatedLetters, Letters };
        Style style = Style::Padded;
        int first = 1;
        bool reversed = false; ///< from the right, or from the bottom
    };
    /// On many printed maps the hexes of one number lie along a diagonal.
    enum class Slant : std::uint8_t { None, Rising, Falling };

    Shape shape = Shape::Square;
    int columns = 0;
    int rows = 0;
    Point origin;           ///< centre of the first cell
    double spacing = 0;     ///< between the centres of neighbours in one line
    double pitch = 0;       ///< between those lines; 0 for regular cells
    bool diagonals = false; ///< squares that meet at a corner are neighbours
    bool firstLineIndented = false;

    std::string pattern = "{column}{row}";
    Axis columnAxis;
    Axis rowAxis;
    Slant slant = Slant::None;

    /// From the first cell, in columns and rows: a half counts an indent.
    Offset stepsTo(Cell cell) const;
    /// The size of one such step on the board.
    Offset stride() const;
    Point centre(Cell cell) const;
    /// Corners, relative to a cell's centre.
    std::vector<Point> outline() const;
    std::vector<Cell> neighbours(Cell cell) const;
    /// Such as "0304" or "GGG36". Throws Error if it would need a letter before A.
    std::string number(Cell cell) const;
};

} // namespace sandtable
