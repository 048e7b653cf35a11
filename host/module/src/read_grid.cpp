#include "reading.hpp"

namespace sandtable {
namespace {

Grid::Axis readAxis(Element& element, const std::string& line, const char* usualEdge, const char* otherEdge) {
    constexpr int highestFirst = 9999;
    return {static_cast<Grid::Axis::Style>(
                element.choice(line + "-style", {"padded", "plain", "repeated-letters", "letters"})),
            element.integer("first-" + line, 1, -highestFirst, highestFirst),
            element.choice(line + "s-from", {usualEdge, otherEdge}) == 1};
}

void readNumbering(Element& element, Grid& grid) {
    grid.columnAxis = readAxis(element, "column", "left", "right");
    grid.rowAxis = readAxis(element, "row", "top", "bottom");
    if (grid.shape != Grid::Shape::Square)
        grid.slant = static_cast<Grid::Slant>(element.choice("slant", {"none", "rising", "falling"}));

    const Grid sample{.columns = 1, .rows = 1, .pattern = element.take("numbering", grid.pattern)};
    if (isValidId(sample.number({})) && sample.pattern.find("{column}") != std::string::npos &&
        sample.pattern.find("{row}") != std::string::npos)
        grid.pattern = sample.pattern;
    else
        element.report(fmt::format("Cells cannot be numbered \"{}\".", sample.pattern),
                       "Use {column} and {row} once each, with only letters, digits, '-' or '_' besides.");
}

} // namespace

Grid readGrid(Element& element) {
    Grid grid;
    if (element.tag() == "hex-grid") {
        grid.shape =
            element.choice("top", {"flat", "pointed"}) == 0 ? Grid::Shape::FlatHex : Grid::Shape::PointedHex;
        grid.firstLineIndented = element.choice("indent", {"even", "odd"}) == 1;
    } else {
        grid.diagonals = element.flag("diagonals");
    }
    grid.columns = element.integer("columns", {}, 1, limits::gridSide);
    grid.rows = element.integer("rows", {}, 1, limits::gridSide);
    if (element.peek("spacing").empty())
        element.require("spacing");
    grid.spacing = element.length("spacing", limits::boardSide);
    grid.pitch = element.length("pitch", limits::boardSide);
    grid.origin = {element.integer("x", {}, 0, limits::boardSide),
                   element.integer("y", {}, 0, limits::boardSide)};
    readNumbering(element, grid);
    return grid;
}

} // namespace sandtable
