#include "draft.hpp"

#include "components.hpp"
#include "module/error.hpp"
#include "picture_files.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace sandtable::vassal {
namespace {

pugi::xml_node startData(pugi::xml_document& data) {
    pugi::xml_node root = data.append_child("behaviour");
    root.append_attribute("format") = behaviour::format;
    return root;
}

/// A die's last roll is a property of the module like any other.
void addDiceProperties(const Part& root) {
    pugi::xml_node holder = root.node().append_child("GlobalProperties");
    for (const Part& part : root.descendants())
        if (part.is({"DiceButton", "SpecialDiceButton"}))
            for (const char* ending : {"_result", "_total"})
                holder.append_child("GlobalProperty").append_attribute("name") =
                    (part.text("name") + ending).c_str();
}

Written writeProperties(const Part& root) {
    Written written{{Tag{"property", {{"id", behaviour::state}}}.write(),
                     Tag{"property", {{"id", behaviour::faceDown}, {"holds", "flag"}}}.write(),
                     Tag{"property", {{"id", behaviour::step}, {"holds", "integer"}}}.write()}};
    Ids ids;
    for (const Part& part : root.descendants()) {
        if (!part.is({"GlobalProperty", "TurnTracker"}))
            continue;
        const std::string id =
            ids.fresh((part.is({"TurnTracker"}) ? "turn " : "global ") + part.text("name"), "");
        part.node().append_attribute(behaviour::propertyId) = id.c_str();
        written.elements.push_back(
            Tag{"property", {{"id", id}, {"name", part.text("name")}, {"changeable", "yes"}}}.write());
    }
    return written;
}

std::vector<std::string> seatElements(const Draft& draft) {
    constexpr std::array colours{"#2b5797", "#a3330f", "#3b7449", "#7a4e9b", "#9a6a00", "#2a7480", "#6b6555"};
    std::vector<std::string> elements;
    elements.reserve(draft.sides.size());
    for (std::size_t at = 0; at < draft.sides.size(); ++at)
        elements.push_back(Tag{
            "seat",
            {{"id", draft.seats[at]}, {"name", draft.sides[at]}, {"colour", colours.at(at % colours.size())}}}
                               .write());
    return elements;
}

std::string dataText(Draft& draft) {
    pugi::xml_node sides = draft.data.document_element().append_child("sides");
    for (std::size_t at = 0; at < draft.sides.size(); ++at) {
        pugi::xml_node side = sides.append_child("side");
        side.append_attribute("seat") = draft.seats[at].c_str();
        side.append_attribute("name") = draft.sides[at].c_str();
    }
    draft.catalogue.write(draft.data.document_element());
    std::ostringstream out;
    draft.data.save(out, " ");
    return out.str();
}

} // namespace

Draft::Draft(const Package& source)
    : package(source),
      definition_(source.definition(remarks)),
      kinds(Part(definition_->document_element()), catalogue, typeIds, remarks),
      root(copyComponents(Part(definition_->document_element()), startData(data), remarks,
                          [this](const Part& slot) { return kinds.idOfSlot(slot); })),
      maps(mapsOf(root)),
      sides(sidesOf(root)) {
    Ids seatIds;
    for (const char* audience : {"everyone", "nobody", "owner"})
        seatIds.fresh(audience, "");
    for (const std::string& side : sides)
        seats.push_back(seatIds.fresh(side, "side"));
    addDiceProperties(root);
    for (const Part& board : root.descendants("Board"))
        usePicture(board.text("image"));
}

bool Draft::usePicture(const std::string& name) {
    // One that starts with a slash is an icon of VASSAL's own.
    if (name.empty() || name.starts_with('/'))
        return false;
    if (catalogue.pictures.contains(name))
        return true;
    const std::optional<Pixel> size = sizeOfPicture(package, name);
    if (size)
        catalogue.pictures[name] = *size;
    else
        remarks.warn("Pictures that are missing or cannot be read", name);
    return size.has_value();
}

Surface& Draft::surface(std::size_t mapNumber, const Layout& layout) {
    const auto known = std::ranges::find_if(
        surfaces, [&](const Surface& one) { return one.mapNumber == mapNumber && one.layout == layout; });
    if (known != surfaces.end())
        return *known;
    const Part& map = maps.at(mapNumber);
    const bool isFirst = std::ranges::count(surfaces, mapNumber, &Surface::mapNumber) == 0;
    const std::string id = boardIds.fresh(
        map.text("mapName") + (isFirst || layout.empty() ? "" : ' ' + layout.front().name), "map");
    pugi::xml_node node = data.document_element().append_child("surface");
    node.append_attribute(behaviour::boardId) = id.c_str();
    node.append_attribute("map") = mapNumber;
    node.append_attribute("layout") = writeLayout(layout).c_str();
    return surfaces.emplace_back(id, mapNumber, layout, Map(map, layout, catalogue.pictures), node);
}

const Surface::Deck& Draft::deck(Surface& surface, Pixel at, const Part& settings) {
    const auto known = std::ranges::find_if(surface.decks, [&](const Surface::Deck& one) {
        return one.at == at && one.settings.text("name") == settings.text("name");
    });
    if (known != surface.decks.end())
        return *known;
    const std::string id = placeIds.fresh(settings.text("name"), "deck");
    pugi::xml_node node = surface.data.append_child("DrawPile");
    node.append_attribute(behaviour::placeId) = id.c_str();
    for (const pugi::xml_attribute attribute : settings.node().attributes())
        node.append_copy(attribute);
    for (const Part& command : settings.children("DeckGlobalKeyCommand"))
        node.append_copy(command.node());
    return surface.decks.emplace_back(id, at, Part(node));
}

std::optional<std::size_t> Draft::mapNumber(const std::string& name) const {
    for (std::size_t number = 0; number < maps.size(); ++number)
        if (maps[number].text("mapName") == name || "Map" + std::to_string(number) == name)
            return number;
    return std::nullopt;
}

std::string Draft::audienceOf(const Texts& someSides) const {
    Texts ids;
    for (std::size_t at = 0; at < sides.size(); ++at)
        if (std::ranges::count(someSides, sides[at]) > 0)
            ids.push_back(seats[at]);
    return ids.empty() ? "nobody" : joinWords(ids);
}

Converted convert(Draft& draft, const Conversion& wanted, bool withWarnings) {
    const bool outline = wanted.scope == Conversion::Scope::Outline;
    const Written properties = writeProperties(draft.root);
    draft.kinds.finish();
    const Written charts = writeCharts(draft);
    const Written scenarios = writeScenarios(draft, wanted);
    draft.kinds.finish();
    for (const Trait& trait : draft.catalogue.traits())
        if (trait.as<trait::Unsupported>() != nullptr)
            draft.remarks.unsupported("the trait " + std::string(trait.id()));
    Written boards = writeBoards(draft);
    std::ranges::copy(charts.elements, std::back_inserter(boards.elements));
    const Written types = outline ? Written() : writeTypes(draft);

    Converted converted{{},
                        {boards.count, charts.count, types.count, scenarios.count,
                         draft.remarks.unsupported(), draft.remarks.warnings()}};
    const std::string name =
        draft.root.firstOf({"name"}).empty() ? draft.package.file().stem().string() : draft.root.text("name");
    Tag module{"module",
               {{"format", "1"},
                {"id", idFromName(name, "vassal-module")},
                {"name", name},
                {"version", draft.root.text("version")},
                {"plugin", behaviour::plugin}}};
    const auto add = [&](const Tag& tag) { module.children.push_back(tag.write()); };
    add({"description", {}, plainText(draft.root.text("description"))});
    add({"automates", {}, "Whatever its authors set up in VASSAL. It enforces no rules of its own."});
    for (const std::string& what : converted.summary.unsupported)
        add({"unsupported", {}, what});
    for (const std::string& warning : withWarnings ? converted.summary.warnings : Texts())
        add({"warning", {}, warning});
    std::ranges::copy(seatElements(draft), std::back_inserter(module.children));
    for (const auto& [file, written] : {std::pair<const char*, const Written*>{"properties.xml", &properties},
                                        {"types.xml", &types},
                                        {"boards.xml", &boards},
                                        {"scenarios.xml", &scenarios}}) {
        add({"include", {{"file", file}}});
        converted.files[file] = Tag{"part", {}, {}, written->elements}.document();
    }
    add({"data", {{"id", behaviour::dataId}, {"file", "behaviour.xml"}}});
    converted.files["behaviour.xml"] = outline ? "" : dataText(draft);
    converted.files["module.xml"] = module.document();
    return converted;
}

} // namespace sandtable::vassal
