#pragma once

#include <string_view>
#include <vector>

namespace sandtable::vassal {

/// In pixels, with y downward.
struct Pixel {
    int x = 0;
    int y = 0;
    bool operator==(const Pixel&) const = default;
    Pixel operator+(Pixel other) const { return {x + other.x, y + other.y}; }
    Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
};

using Polygon = std::vector<Pixel>;

struct Bounds {
    Pixel least;
    Pixel most;

    Pixel size() const { return most - least; }
    Pixel centre() const { return {(least.x + most.x) / 2, (least.y + most.y) / 2}; }
    bool empty() const { return most.x <= least.x || most.y <= least.y; }
    bool covers(const Bounds& other) const;
    Polygon corners() const { return {least, {most.x, least.y}, most, {least.x, most.y}}; }
};

/// Rounds halves up, and keeps far enough from the limits of an int that pixels can be added.
int toPixels(double length);
Pixel toPixel(double x, double y);
double distance(Pixel from, Pixel to);
Pixel turned(Pixel point, double degreesClockwise);

Bounds boundsAround(Pixel centre, Pixel size);
Bounds boundsOf(const Polygon& polygon);
Bounds boundsOf(const std::vector<Polygon>& shape);
/// By the even-odd rule.
bool contains(const Polygon& polygon, Pixel point);
bool contains(const std::vector<Polygon>& shape, Pixel point);

/// "x,y;x,y;...".
Polygon parsePolygon(std::string_view path);
/// The path of a "nonRect" trait. One traced from a picture, with a corner at every pixel, is reduced to its
/// convex hull.
std::vector<Polygon> parseShape(std::string_view path, double scale);

} // namespace sandtable::vassal
