#include "looks.hpp"

#include "vassal/format/appearance.hpp"
#include "vassal/format/markup.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::vassal::play {
namespace {

using Json = nlohmann::json;

Json shapeToJson(const std::vector<Polygon>& shape, double angle) {
    Json polygons = Json::array();
    for (const Polygon& polygon : shape) {
        Json& numbers = polygons.emplace_back(Json::array());
        for (const Pixel corner : polygon) {
            numbers.push_back(turned(corner, angle).x);
            numbers.push_back(turned(corner, angle).y);
        }
    }
    return polygons;
}

void addHandling(Json& look, World& world, const Counter& counter) {
    look["where"] = world.locationOf(counter) != "offboard" ? world.locationOf(counter) : "";
    look["level"] = world.levelOf(counter);
    if (!World::canStack(counter))
        look["stacks"] = false;
    const auto* settings = counter.chain().find<trait::DoesNotStack>();
    if (settings == nullptr)
        return;
    if (!settings->selectedWith.empty())
        look["select"] = settings->selectedWith;
    if (!settings->dragged.empty())
        look["drag"] = settings->dragged;
    if (!settings->banded)
        look["band"] = false;
}

std::string lookOf(World& world, const Counter& counter, Eyes eyes) {
    const auto* cargo = counter.chain().find<trait::Cargo>();
    const Counter* mat = cargo != nullptr && cargo->turnsWithMat ? world.matOf(counter) : nullptr;
    const double angle = mat != nullptr ? mat->angle() : 0;

    Appearance appearance = appearanceOf(counter, world, eyes);
    Json look{{"title", titleOf(world, counter, eyes)},
              {"layers", Json::array()},
              {"shape", shapeToJson(appearance.shape, angle)}};
    for (Drawn& layer : appearance.layers) {
        layer.centre = turned(layer.centre, angle);
        layer.angle += angle;
        Json& attributes = look["layers"].emplace_back(Json::object());
        for (const auto& [name, value] : layer.attributes())
            attributes[name] = value;
    }
    for (const auto& [level, area] : appearance.buttons)
        look["buttons"].push_back({{"area", shapeToJson(area, angle)},
                                   {"menu", counter.chain().at<trait::Button>(level).opensMenu}});
    addHandling(look, world, counter);
    return look.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Looks looksOf(World& world, const Counter& counter) {
    // Nobody sees a card in a face-down deck, and its type has its back.
    if (world.box().drawsItself(*counter.kind) ||
        (counter.faceDown && counter.isSecret() && !counter.isInvisible()))
        return {};
    Looks looks;
    if (counter.isInvisible())
        looks.back = "";
    try {
        looks.face = lookOf(world, counter, Eyes::Owner);
        if (counter.isSecret() && !looks.back)
            looks.back = lookOf(world, counter, Eyes::Opponent);
    } catch (const Runaway&) {
        looks.face.reset(); // one piece with endless expressions must not stop the game
    }
    return looks;
}

std::string titleOf(World& world, const Counter& counter, Eyes eyes) {
    const Box& box = world.box();
    return box.drawsItself(*counter.kind) ? box.module().name(box.typeOf(*counter.kind))
                                          : plainText(world.nameOf(counter, eyes));
}

} // namespace sandtable::vassal::play
