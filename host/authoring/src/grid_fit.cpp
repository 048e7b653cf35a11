#include "grid_fit.hpp"

#include "module/error.hpp"
#include "module/limits.hpp"

#include <algorithm>

namespace sandtable {
namespace {

std::string whole(double length) {
    return fmt::format("{:.0f}", std::max(1.0, length));
}

} // namespace

Grid gridOf(const std::string& shape, int columns, int rows) {
    if (shape != "hex" && shape != "pointed-hex" && shape != "square")
        throw Error("There is no grid \"{}\". Use one of: hex, pointed-hex, square.", shape);
    if (std::min(columns, rows) < 2 || std::max(columns, rows) > limits::gridSide)
        throw Error("A grid has 2 to {} columns, and as many rows.", limits::gridSide);
    const Grid::Shape hex = shape == "hex" ? Grid::Shape::FlatHex : Grid::Shape::PointedHex;
    return {shape == "square" ? Grid::Shape::Square : hex, columns, rows};
}

void fitBetween(Grid& grid, Point first, Point last) {
    const Grid::Offset steps = grid.stepsTo({grid.columns - 1, grid.rows - 1});
    const double across = (static_cast<double>(last.x) - first.x) / steps.x;
    const double down = (static_cast<double>(last.y) - first.y) / steps.y;
    if (across < 1 || down < 1)
        throw Error("The last cell must be below the first, and to its right.");
    grid.origin = first;
    grid.spacing = grid.shape == Grid::Shape::FlatHex ? down : across;
    grid.pitch = grid.shape == Grid::Shape::FlatHex ? across : down;
}

Tag tagOf(const Grid& grid) {
    const bool square = grid.shape == Grid::Shape::Square;
    return {square ? "square-grid" : "hex-grid",
            {{"columns", std::to_string(grid.columns)},
             {"rows", std::to_string(grid.rows)},
             {"x", std::to_string(grid.origin.x)},
             {"y", std::to_string(grid.origin.y)},
             {"spacing", fmt::format("{:.6g}", grid.spacing)},
             {"pitch", grid.pitch > 0 ? fmt::format("{:.6g}", grid.pitch) : ""},
             {"top", grid.shape == Grid::Shape::PointedHex ? "pointed" : ""},
             {"indent", grid.firstLineIndented && !square ? "odd" : ""}}};
}

TagAttributes cellSize(const Grid& grid) {
    const std::string side = whole(std::min<double>(grid.spacing, limits::pieceSide));
    return {{"width", side}, {"height", side}};
}

TagAttributes numberSize(const Grid& grid) {
    const double side = std::min<double>(grid.spacing, limits::pieceSide);
    return {{"y", '-' + whole(side * 0.36)}, {"size", whole(side * 0.15)}};
}

Tag cellType(const std::string& id, const Grid& grid) {
    Tag number{"layer", {{"text", "{name}"}, {"colour", "#a0000000"}}};
    std::ranges::copy(numberSize(grid), std::back_inserter(number.attributes));
    Tag type{"type",
             {{"id", id}},
             "",
             {Tag{"layer", {{"shape", "outline"}, {"stroke", "#70000000"}}}.write(), number.write()}};
    std::ranges::copy(cellSize(grid), std::back_inserter(type.attributes));
    return type;
}

} // namespace sandtable
