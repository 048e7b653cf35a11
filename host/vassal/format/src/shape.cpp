#include "vassal/format/shape.hpp"

#include "vassal/format/sequence.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace sandtable::vassal {
namespace {

std::int64_t turnOf(Pixel from, Pixel by, Pixel to) {
    return (std::int64_t{by.x - from.x} * (to.y - from.y)) - (std::int64_t{by.y - from.y} * (to.x - from.x));
}

Polygon hullOf(Polygon points) {
    std::ranges::sort(points, {}, [](Pixel point) { return std::pair(point.x, point.y); });
    Polygon hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Pixel point : points) {
            while (hull.size() >= start + 2 && turnOf(hull[hull.size() - 2], hull.back(), point) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace

bool Bounds::covers(const Bounds& other) const {
    return least.x <= other.least.x && least.y <= other.least.y && most.x >= other.most.x &&
           most.y >= other.most.y;
}

int toPixels(double length) {
    constexpr double farthest = 900'000;
    return std::isnan(length) ? 0
                              : static_cast<int>(std::floor(std::clamp(length, -farthest, farthest) + 0.5));
}

Pixel toPixel(double x, double y) {
    return {toPixels(x), toPixels(y)};
}

double distance(Pixel from, Pixel to) {
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    return std::sqrt((across * across) + (down * down));
}

Pixel turned(Pixel point, double degreesClockwise) {
    const double angle = degreesClockwise * std::numbers::pi / 180;
    return toPixel((point.x * std::cos(angle)) - (point.y * std::sin(angle)),
                   (point.x * std::sin(angle)) + (point.y * std::cos(angle)));
}

Bounds boundsAround(Pixel centre, Pixel size) {
    const Pixel corner = centre - Pixel{size.x / 2, size.y / 2};
    return {corner, corner + size};
}

Bounds boundsOf(const Polygon& polygon) {
    if (polygon.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(polygon, {}, &Pixel::x);
    const auto [top, bottom] = std::ranges::minmax(polygon, {}, &Pixel::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

Bounds boundsOf(const std::vector<Polygon>& shape) {
    Polygon all;
    for (const Polygon& polygon : shape)
        all.insert(all.end(), polygon.begin(), polygon.end());
    return boundsOf(all);
}

bool contains(const Polygon& polygon, Pixel point) {
    bool inside = false;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const Pixel from = polygon[at];
        const Pixel to = polygon[(at + 1) % polygon.size()];
        if ((from.y > point.y) != (to.y > point.y) &&
            (to.y > from.y ? turnOf(from, to, point) : turnOf(to, from, point)) > 0)
            inside = !inside;
    }
    return inside;
}

bool contains(const std::vector<Polygon>& shape, Pixel point) {
    return std::ranges::any_of(shape, [point](const Polygon& polygon) { return contains(polygon, point); });
}

Polygon parsePolygon(std::string_view path) {
    Polygon polygon;
    for (const std::string_view corner : cut(path, ";"))
        if (const auto parts = cut(corner, ","); parts.size() == 2)
            polygon.push_back(
                toPixel(toReal(trim(parts[0])).value_or(0), toReal(trim(parts[1])).value_or(0)));
    return polygon;
}

std::vector<Polygon> parseShape(std::string_view path, double scale) {
    constexpr std::size_t mostCorners = 120;
    const bool likeSvg = path.starts_with('d');
    std::vector<Polygon> shape;
    Polygon all;
    std::vector<double> pair;
    // The control points of a curve are taken as corners.
    for (const std::string_view word : cut(likeSvg ? path.substr(1) : path, likeSvg ? " " : ",")) {
        if (word.starts_with('N') || word.starts_with('n'))
            break;
        if (word == "m" || word == "M")
            shape.emplace_back();
        if (const auto number = toReal(word))
            pair.push_back(*number * scale);
        if (pair.size() == 2 && !shape.empty()) {
            all.push_back(shape.back().emplace_back(toPixel(pair[0], pair[1])));
            pair.clear();
        }
    }
    std::erase_if(shape, [](const Polygon& polygon) { return polygon.size() < 3; });
    return all.size() > mostCorners ? std::vector<Polygon>{hullOf(all)} : shape;
}

} // namespace sandtable::vassal
