#include "module/grid.hpp"

#include "module/error.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandtable {
namespace {

constexpr double regularPitch = std::numbers::sqrt3 / 2;
constexpr int alphabet = 26;

Point rounded(double x, double y) {
    return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))};
}

char letter(int position) {
    return static_cast<char>('A' + (position % alphabet));
}

std::string written(int number, Grid::Axis::Style style, std::size_t digits) {
    using enum Grid::Axis::Style;
    if (style == Padded || style == Plain)
        return fmt::format("{:0{}}", number, style == Padded ? digits : 1);
    if (number < 1)
        throw Error("Its letters would run back past A.");
    std::string letters;
    if (style == RepeatedLetters)
        return letters.append(static_cast<std::size_t>((number - 1) / alphabet) + 1, letter(number - 1));
    for (; number > 0; number = (number - 1) / alphabet)
        letters.insert(letters.begin(), letter(number - 1));
    return letters;
}

void fillIn(std::string& pattern, std::string_view gap, const std::string& text) {
    if (const std::size_t at = pattern.find(gap); at != std::string::npos)
        pattern.replace(at, gap.size(), text);
}

} // namespace

Grid::Offset Grid::stepsTo(Cell cell) const {
    const double indent = firstLineIndented ? -0.5 : 0.5;
    return {cell.column + (shape == Shape::PointedHex ? (cell.row % 2) * indent : 0),
            cell.row + (shape == Shape::FlatHex ? (cell.column % 2) * indent : 0)};
}

Grid::Offset Grid::stride() const {
    const double regular = spacing * (shape == Shape::Square ? 1 : regularPitch);
    const double across = pitch > 0 ? pitch : regular;
    return shape == Shape::FlatHex ? Offset{across, spacing} : Offset{spacing, across};
}

Point Grid::centre(Cell cell) const {
    const Point offset = rounded(stepsTo(cell).x * stride().x, stepsTo(cell).y * stride().y);
    return {origin.x + offset.x, origin.y + offset.y};
}

std::vector<Point> Grid::outline() const {
    constexpr double third = 1.0 / 3;
    static const std::vector<Offset> square{{0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}};
    static const std::vector<Offset> flat{{2 * third, 0},  {third, 0.5},   {-third, 0.5},
                                          {-2 * third, 0}, {-third, -0.5}, {third, -0.5}};
    static const std::vector<Offset> pointed{{0.5, third},   {0, 2 * third},  {-0.5, third},
                                             {-0.5, -third}, {0, -2 * third}, {0.5, -third}};
    const auto& hex = shape == Shape::FlatHex ? flat : pointed;
    std::vector<Point> points;
    for (const auto [x, y] : shape == Shape::Square ? square : hex)
        points.push_back(rounded(x * stride().x, y * stride().y));
    return points;
}

std::vector<Grid::Cell> Grid::neighbours(Cell cell) const {
    // In steps, a neighbouring hex is at most 1.12 away, and a square across a corner 1.41.
    const double reach = shape == Shape::Square && diagonals ? 1.5 : 1.2;
    const Offset here = stepsTo(cell);
    std::vector<Cell> found;
    for (int column = std::max(0, cell.column - 1); column < std::min(columns, cell.column + 2); ++column)
        for (int row = std::max(0, cell.row - 1); row < std::min(rows, cell.row + 2); ++row) {
            const Cell other{column, row};
            const Offset there = stepsTo(other);
            if (other != cell && std::hypot(there.x - here.x, there.y - here.y) < reach)
                found.push_back(other);
        }
    return found;
}

std::string Grid::number(Cell cell) const {
    const Cell start{columnAxis.reversed ? columns - 1 : 0, rowAxis.reversed ? rows - 1 : 0};
    int column = std::abs(cell.column - start.column);
    int row = std::abs(cell.row - start.row);
    // Each line begins half a hex along from the last, so a diagonal gains or loses half a number a line.
    const double lean = slant == Slant::Rising ? 0.5 : -0.5;
    const auto slanted = [&](double steps, bool reversed, int line) {
        return static_cast<int>(std::lround((reversed ? -steps : steps) + (lean * line)));
    };
    if (slant != Slant::None && shape == Shape::PointedHex)
        column = slanted(stepsTo(cell).x - stepsTo(start).x, columnAxis.reversed, row);
    else if (slant != Slant::None && shape == Shape::FlatHex)
        row = slanted(stepsTo(cell).y - stepsTo(start).y, rowAxis.reversed, column);

    const int highest = std::max(columnAxis.first + columns, rowAxis.first + rows) - 1;
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(highest).size());
    std::string text = pattern;
    fillIn(text, "{column}", written(columnAxis.first + column, columnAxis.style, digits));
    fillIn(text, "{row}", written(rowAxis.first + row, rowAxis.style, digits));
    return text;
}

} // namespace sandtable
