#include "module/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandtable {
namespace {

struct Offset {
    double x;
    double y;
};

/// In units of the spacing. Every second column of flat hexes, or row of pointed ones, is shifted by a half.
Offset offsetOf(Grid::Shape shape, Grid::Cell cell) {
    constexpr double pitch = std::numbers::sqrt3 / 2;
    const double column = cell.column;
    const double row = cell.row;
    if (shape == Grid::Shape::FlatHex)
        return {column * pitch, row + ((cell.column % 2) / 2.0)};
    if (shape == Grid::Shape::PointedHex)
        return {column + ((cell.row % 2) / 2.0), row * pitch};
    return {column, row};
}

Point scaled(Offset offset, int spacing) {
    return {static_cast<int>(std::lround(offset.x * spacing)),
            static_cast<int>(std::lround(offset.y * spacing))};
}

} // namespace

Point Grid::centre(Cell cell) const {
    const Point offset = scaled(offsetOf(shape, cell), spacing);
    return {origin.x + offset.x, origin.y + offset.y};
}

std::vector<Point> Grid::outline() const {
    const int corners = shape == Shape::Square ? 4 : 6;
    const double sector = 2 * std::numbers::pi / corners;
    const double radius = 0.5 / std::cos(sector / 2);
    std::vector<Point> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = sector * (corner + (shape == Shape::FlatHex ? 0 : 0.5));
        points.push_back(scaled({radius * std::cos(angle), radius * std::sin(angle)}, spacing));
    }
    return points;
}

std::vector<Grid::Cell> Grid::neighbours(Cell cell) const {
    const double reach = shape == Shape::Square && diagonals ? 1.5 : 1.1;
    const Offset here = offsetOf(shape, cell);
    std::vector<Cell> found;
    for (int column = std::max(0, cell.column - 1); column < std::min(columns, cell.column + 2); ++column)
        for (int row = std::max(0, cell.row - 1); row < std::min(rows, cell.row + 2); ++row) {
            const Cell other{column, row};
            const Offset there = offsetOf(shape, other);
            if (other != cell && std::hypot(there.x - here.x, there.y - here.y) < reach)
                found.push_back(other);
        }
    return found;
}

std::string Grid::number(Cell cell) const {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(std::max(columns, rows)).size());
    return fmt::format("{0:0{2}}{1:0{2}}", cell.column + 1, cell.row + 1, digits);
}

} // namespace sandtable
