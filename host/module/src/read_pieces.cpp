#include "reading.hpp"

#include "sandtable/module.hpp"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

/// The owner and pool are kept as facts, so that types pass them down.
void readBelonging(Reading& reading, Element& element, Thing& thing) {
    for (const auto& [key, kind] : {std::pair{"owner", ST_SEAT}, std::pair{"pool", ST_PLACE}})
        if (const std::string id = element.take(key); !id.empty()) {
            reading.expect(element, kind, id);
            thing.facts[key] = id;
        }
}

void readDenominations(Element& element, Property& property) {
    for (const std::string& word : element.distinctWords("denominations"))
        property.denominations.push_back(sdk::parseInteger(word).value_or(0));
    std::ranges::sort(property.denominations);
    if (!property.denominations.empty() && property.denominations.front() != 1)
        element.report("Change cannot be made in these denominations.",
                       "List whole numbers, of which the least is 1.");
    if (property.denominations.size() > limits::denominations)
        element.report("There are too many denominations.",
                       fmt::format("Keep to {}.", limits::denominations));
    property.divisible = element.flag("divisible") || !property.denominations.empty();
    if (property.divisible && property.holds != Property::Holds::Integer)
        element.report("Only a number can be divided.", "Add holds=\"integer\".");
}

} // namespace

void readSeat(Reading& reading, Element& element) {
    Seat seat;
    Reading::identify(element, seat);
    seat.colour = element.colour("colour", "#777777");
    reading.readFacts(element, seat);
    if (reading.module.seats.size() == ST_MAX_SEATS)
        return element.report("There are too many seats.", fmt::format("Keep to {}.", ST_MAX_SEATS));
    Reading::add(element, reading.module.seats, std::move(seat));
}

void readProperty(Reading& reading, Element& element) {
    using enum Property::Holds;
    Property property;
    Reading::identify(element, property);
    if (Property::isBuiltIn(property.id))
        element.report(fmt::format("\"{}\" is built in.", property.id), "Give the property another id.");

    const std::size_t holds =
        element.choice("holds", {"text", "integer", "flag", "seat", "place", "piece", "track"});
    property.holds = std::array{Text, Integer, Flag, Reference, Reference, Reference, Reference}.at(holds);
    property.refersTo =
        std::array{ST_NOTHING, ST_NOTHING, ST_NOTHING, ST_SEAT, ST_PLACE, ST_PIECE, ST_TRACK}.at(holds);
    property.choices = element.distinctWords("values");
    if (!property.choices.empty() && property.holds != Text)
        element.report("Only a text property can list its values.", "Remove \"holds\" or \"values\".");
    if (!property.choices.empty())
        property.holds = Choice;
    property.changeable = element.flag("changeable");
    property.onBack = element.flag("on-back");
    property.untilMoved = element.choice("lasts", {"always", "until-moved"}) == 1;
    property.shownAs = element.distinctWords("shown-as");
    static const auto uses = splitWords("rating tally rank alias claim side");
    for (const std::string& use : property.shownAs)
        if (std::ranges::count(uses, use) == 0)
            element.report(fmt::format("A property cannot be shown as \"{}\".", use),
                           fmt::format("Choose from: {}.", joinWords(uses, ", ")));
    property.onFace = element.take("on-face");
    readDenominations(element, property);
    element.finish();
    Reading::add(element, reading.module.properties, std::move(property));
}

void readType(Reading& reading, Element& element) {
    auto& types = reading.module.types;
    const auto earlier = [&](const char* attribute) {
        const std::string id = element.take(attribute);
        if (!id.empty() && types.find(id) == TypeId::None)
            element.report(fmt::format("There is no type \"{}\" before this one.", id),
                           suggestOr(id, types.ids(), "Declare it first."));
        return types.find(id);
    };

    const TypeId parent = earlier("extends");
    Type type = parent != TypeId::None ? types[parent] : Type{};
    reading.inherit(type, parent);
    Reading::identify(element, type);
    if (const auto faces = element.distinctWords("faces"); !faces.empty())
        type.faces = faces;
    type.width = element.integer("width", type.width, 1, limits::pieceSide);
    type.height = element.integer("height", type.height, 1, limits::pieceSide);
    type.stackOffset = {
        element.integer("stack-x", type.stackOffset.x, -limits::pieceSide, limits::pieceSide),
        element.integer("stack-y", type.stackOffset.y, -limits::pieceSide, limits::pieceSide)};
    if (element.has("addable"))
        type.addable = element.flag("addable");
    if (std::string section = reading.takeUnlessProperty(element, "section"); !section.empty())
        type.section = std::move(section);
    if (const TypeId back = earlier("back"); back != TypeId::None)
        type.back = back;
    readBelonging(reading, element, type);
    reading.readFacts(element, type);
    for (Element& layer : element.children({"layer"})) {
        reading.checkRoom(layer, type.layers.size(), limits::layers, "layers in one type");
        type.layers.push_back(readLayer(reading, layer));
    }
    for (const Facts& layer : type.layers)
        reading.charge(element, layer);
    for (const std::string& face : type.faces)
        reading.charge(element, sizeof(std::string) + face.size());
    reading.charge(element, type.section.size());
    reading.checkRoom(element, static_cast<std::size_t>(types.size()), limits::types, "types");
    Reading::add(element, types, std::move(type));
}

void readPiece(Reading& reading, Element& element) {
    Module& module = reading.module;
    Piece piece;
    Reading::identify(element, piece);
    piece.type = Reading::find(element, module.types, element.require("type"));
    reading.inherit(piece, piece.type);
    readBelonging(reading, element, piece);
    piece.owner = module.seats.find(piece.fact("owner"));
    piece.pool = module.places.find(piece.fact("pool"));
    if (piece.type != TypeId::None && piece.fact("pool").empty())
        element.report(fmt::format("\"{}\" has nowhere to lie when it is not in play.", piece.id),
                       "Add pool=\"PLACE\" to it or to its type.");
    reading.readFacts(element, piece);
    reading.checkRoom(element, static_cast<std::size_t>(module.pieces.size()), limits::pieces, "pieces");
    Reading::add(element, module.pieces, std::move(piece));
}

} // namespace sandtable
