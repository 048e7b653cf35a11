#include "vassal/format/appearance.hpp"

#include "vassal/format/markup.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::vassal {
namespace {

using namespace trait;

Pixel scaled(Pixel point, double factor) {
    return toPixel(point.x * factor, point.y * factor);
}

/// -1, 0 or 1, for the top or the left, the centre, and the bottom or the right.
int sideOf(char letter) {
    if (letter == 'c')
        return 0;
    return letter == 't' || letter == 'l' ? -1 : 1;
}

int edgeOf(int side, int least, int most) {
    if (side == 0)
        return 0;
    return side < 0 ? least : most;
}

std::string anchorOf(const Label& label) {
    static const Texts names{"top-left", "top",         "top-right", "left",        "centre",
                             "right",    "bottom-left", "bottom",    "bottom-right"};
    const int position = (3 * (sideOf(label.downLabel) + 1)) + sideOf(label.acrossLabel) + 1;
    return names[static_cast<std::size_t>(position)];
}

std::string familyOf(const std::string& font) {
    // Arial's measures are those that authors laid their labels out by.
    if (font == "Dialog" || font == "SansSerif" || font == "DialogInput" || font.empty())
        return "Arial";
    if (font == "Serif")
        return "Times New Roman";
    return font == "Monospaced" ? "Courier New" : font;
}

/// Draws a piece from its basic picture outward.
class Artist {
public:
    Artist(const Piece& piece, Surroundings& around, Eyes eyes)
        : piece_(piece), around_(around), eyes_(eyes) {}

    Appearance draw() {
        for (const Level level : piece_.chain().drawn) {
            level_ = level;
            std::visit([this](const auto& trait) { add(trait); }, piece_.chain().traits[level]->settings);
        }
        for (Appearance::Button& button : look_.buttons)
            if (button.area.empty())
                button.area = look_.shape;
        return std::move(look_);
    }

private:
    void add(const auto& /*drawsNothing*/) {}

    void add(const Basic& basic) {
        if (!addPicture(basic.image, {}, 1))
            standInFor(basic.image);
    }

    void add(const Layer& layer) {
        if (std::ranges::all_of(layer.images, &std::string::empty))
            return;
        const int shown = around_.layerLevel(piece_, level_, eyes_);
        const std::string image = shown > 0 ? layer.images[static_cast<std::size_t>(shown - 1)] : "";
        if (!addPicture(image, layer.offset, layer.scale) && look_.shape.empty())
            standInFor(image);
    }

    /// A piece whose picture is lost must still be seen.
    void standInFor(const std::string& image) {
        constexpr Pixel size{60, 60};
        if (trim(image).empty() || image.starts_with('/'))
            return;
        const std::string& name = piece_.chain().find<Basic>()->name;
        look_.layers.push_back({{{"shape", "rect"}, {"fill", "#f5efdb"}, {"stroke", "#55503f"}}, {}, size});
        look_.layers.push_back({{{"text", trim(name).empty() ? image : name}, {"wrap", "yes"}}, {}, size});
        cover(boundsAround({}, size));
    }

    void add(const Label& label) {
        const std::string text =
            around_.display(trim(piece_.stateAt(level_)), around_.scopeOf(piece_, eyes_));
        if (trim(text).empty())
            return;
        const Bounds inner = boundsOf(look_.shape);
        const Pixel at = label.offset + Pixel{edgeOf(sideOf(label.acrossPiece), inner.least.x, inner.most.x),
                                              edgeOf(sideOf(label.downPiece), inner.least.y, inner.most.y)};
        const auto style = static_cast<unsigned>(label.style);
        look_.layers.push_back({{{"text", text},
                                 {"anchor", anchorOf(label)},
                                 {"font", familyOf(label.font)},
                                 {"size", std::to_string(label.size)},
                                 {"colour", label.colour},
                                 {"fill", label.background},
                                 {"bold", (style & 1U) != 0 ? "yes" : ""},
                                 {"italic", (style & 2U) != 0 ? "yes" : ""},
                                 {"rich", isHtml(text) ? "yes" : ""}},
                                at,
                                {},
                                static_cast<double>(label.degrees)});
        // Only the window can measure text, but a piece that is nothing else needs some shape.
        if (look_.shape.empty()) {
            const Pixel size =
                toPixel(0.6 * label.size * static_cast<double>(plainText(text).size()), 1.3 * label.size);
            cover(boundsAround(
                at - Pixel{sideOf(label.acrossLabel) * size.x / 2, sideOf(label.downLabel) * size.y / 2},
                size));
        }
    }

    void add(const Rotate& /*rotate*/) {
        const double angle = piece_.angleAt(level_);
        if (angle == 0)
            return;
        const auto turn = [angle](std::vector<Polygon>& shape) {
            for (Polygon& polygon : shape)
                for (Pixel& corner : polygon)
                    corner = turned(corner, angle);
        };
        for (Drawn& layer : look_.layers) {
            layer.centre = turned(layer.centre, angle);
            layer.angle += angle;
        }
        turn(look_.shape);
        for (Appearance::Button& button : look_.buttons)
            turn(button.area);
    }

    void add(const Mask& mask) {
        if (piece_.ownerAt(level_) == Access::open)
            return;
        const Pixel back = around_.sizeOf(mask.image);
        if (eyes_ == Eyes::Opponent)
            return showOnly(mask.image);
        if (mask.style == 'B' || mask.style == '2') {
            const std::vector<Drawn> face = look_.layers;
            showOnly(mask.image);
            for (const Drawn& layer : face)
                look_.layers.push_back(reduced(layer, mask.style == 'B' ? 0.5 : 0.8));
        } else if (mask.style == 'G') {
            addPicture(mask.overlay, {}, 1);
        } else if (back != Pixel()) {
            // One that is only peeked at is shown like this too, since its owner may look when he likes.
            const Pixel small = scaled(back, mask.style == 'I' ? 0.5 : 0.25);
            look_.layers.push_back({{{"image", picturePath(mask.image)}},
                                    boundsOf(look_.shape).least + scaled(small, 0.5),
                                    small});
        }
    }

    void add(const Invisible& invisible) {
        if (piece_.ownerAt(level_) == Access::open)
            return;
        if (eyes_ == Eyes::Opponent) {
            look_ = {};
            return;
        }
        for (Drawn& layer : look_.layers)
            layer.opacity *= invisible.opacity;
        if (const Bounds inner = boundsOf(look_.shape); !invisible.background.empty() && !inner.empty())
            look_.layers.insert(
                look_.layers.begin(),
                {{{"shape", "rect"}, {"fill", invisible.background}}, inner.centre(), inner.size()});
    }

    void add(const MarkMoved& mark) {
        constexpr Pixel ourOwn{16, 16};
        if (piece_.stateAt(level_) != "true" || mark.icon.empty())
            return;
        if (const Pixel size = around_.sizeOf(mark.icon); size != Pixel()) {
            look_.layers.push_back(
                {{{"image", picturePath(mark.icon)}}, mark.corner + scaled(size, 0.5), size});
            return;
        }
        const Pixel centre = mark.corner + scaled(ourOwn, 0.5);
        look_.layers.push_back(
            {{{"shape", "ellipse"}, {"fill", "#ffb000"}, {"stroke", "#221d15"}}, centre, ourOwn});
        look_.layers.push_back(
            {{{"shape", "triangle"}, {"fill", "#221d15"}}, centre + Pixel{1, 0}, scaled(ourOwn, 0.5), 90});
    }

    void add(const Outline& outline) {
        if (!outline.shape.empty())
            look_.shape = outline.shape;
    }

    void add(const Button& button) {
        look_.buttons.push_back(
            {level_, button.area.empty() ? std::vector<Polygon>() : std::vector<Polygon>{button.area}});
    }

    void add(const AreaOfEffect& area) {
        if (!area.alwaysOn && piece_.stateAt(level_) != "true")
            return;
        const int radius = toInteger(around_.property(piece_, area.radiusProperty, eyes_).value_or(""))
                               .value_or(area.radius);
        const double cell = around_.cellSizeAt(piece_);
        const int across = toPixels(cell * ((2.0 * radius) + (cell > 1 ? 1 : 0)));
        if (across > 0 && !area.colour.empty())
            look_.layers.insert(look_.layers.begin(), {{{"shape", "ellipse"}, {"fill", area.colour}},
                                                       {},
                                                       {across, across},
                                                       0,
                                                       area.opacity / 100.0});
    }

    void add(const Border& border) {
        const auto isSet = [this](const std::string& name) {
            return name.empty() || isTrue(around_.property(piece_, name, eyes_));
        };
        const int set = (isSet(border.property) ? 1 : 0) + (isSet(border.otherProperty) ? 1 : 0);
        const std::map<std::string, bool> shown{{"OR", set > 0}, {"XOR", set == 1}, {"NOR", set == 0}};
        const Bounds inner = boundsOf(look_.shape);
        const bool combined = !border.otherProperty.empty() && shown.contains(border.combination);
        if ((combined ? shown.at(border.combination) : set == 2) && !inner.empty())
            look_.layers.push_back({{{"shape", "rect"},
                                     {"stroke", border.colour},
                                     {"stroke-width", std::to_string(border.thickness)}},
                                    inner.centre(),
                                    inner.size() + Pixel{border.thickness, border.thickness}});
    }

    bool addPicture(const std::string& name, Pixel centre, double scale) {
        const Pixel size = scaled(around_.sizeOf(name), scale);
        if (size.x <= 0 || size.y <= 0)
            return false;
        look_.layers.push_back({{{"image", picturePath(name)}}, centre, size});
        cover(boundsAround(centre, size));
        return true;
    }

    void cover(const Bounds& area) {
        const auto isWithin = [](const Bounds& outer, const Polygon& polygon) {
            return outer.covers(boundsOf(polygon));
        };
        if (std::ranges::any_of(look_.shape, [&](const Polygon& polygon) {
                return isWithin(boundsOf(polygon), area.corners());
            }))
            return;
        std::erase_if(look_.shape, [&](const Polygon& polygon) { return isWithin(area, polygon); });
        look_.shape.push_back(area.corners());
    }

    /// A back that has no picture is a blank of the usual size, since the face's size could tell what it is.
    void showOnly(const std::string& back) {
        constexpr Pixel blank{60, 60};
        look_ = {};
        if (addPicture(back, {}, 1))
            return;
        look_.layers.push_back({{{"shape", "rect"}, {"fill", "#6b6555"}, {"stroke", "#221d15"}}, {}, blank});
        cover(boundsAround({}, blank));
    }

    static Drawn reduced(Drawn layer, double factor) {
        layer.centre = scaled(layer.centre, factor);
        layer.size = scaled(layer.size, factor);
        for (auto& [name, value] : layer.what)
            if (name == "size")
                value = std::to_string(std::max(1, toPixels(toInteger(value).value_or(1) * factor)));
        return layer;
    }

    const Piece& piece_;
    Surroundings& around_;
    Eyes eyes_;
    Level level_ = 0;
    Appearance look_;
};

} // namespace

Drawn::Attributes Drawn::attributes() const {
    Attributes all = what;
    std::erase_if(all, [](const auto& attribute) { return attribute.second.empty(); });
    const int percent = toPixels(opacity * 100);
    for (const auto& [name, value] : {std::pair{"x", centre.x},
                                      {"y", centre.y},
                                      {"width", size.x},
                                      {"height", size.y},
                                      {"angle", toPixels(std::fmod(angle, 360))}})
        if (value != 0)
            all.emplace_back(name, std::to_string(value));
    if (percent != 100)
        all.emplace_back("opacity", std::to_string(percent));
    return all;
}

Appearance appearanceOf(const Piece& piece, Surroundings& surroundings, Eyes eyes) {
    return Artist(piece, surroundings, eyes).draw();
}

} // namespace sandtable::vassal
