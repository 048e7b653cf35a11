#include "reading.hpp"

#include <algorithm>

namespace sandtable {
namespace {

int readFace(const Module& module, const Element& element, TypeId type, const std::string& face) {
    if (face.empty() || type == TypeId::None)
        return 0;
    const auto& faces = module.types[type].faces;
    if (const auto found = std::ranges::find(faces, face); found != faces.end())
        return static_cast<int>(found - faces.begin());
    element.report(fmt::format("The type \"{}\" has no face \"{}\".", module.types[type].id, face),
                   suggestOr(face, faces, "Correct it."));
    return 0;
}

Spot findSpot(const Module& module, const Element& element, const std::string& id) {
    if (id.find('@') == std::string::npos || module.places.find(id) != PlaceId::None)
        return {Reading::find(element, module.places, id)};
    try {
        const Spot spot = module.spotNamed(id);
        module.checkPoint(spot.board, spot.at);
        return spot;
    } catch (const Error& error) {
        element.report(fmt::format("Nothing can lie at \"{}\". {}", id, error.what()),
                       "Choose a point within a board that has free-surface=\"yes\".");
        return {};
    }
}

/// What <place> and <create> share. It takes the last of the attributes.
Setup::Placement readCondition(Reading& reading, Element& element, SeatId owner) {
    constexpr int fullCircle = 360;
    Setup::Placement placement{PieceId::None, TypeId::None, owner, {}, 0};
    placement.rotation = element.integer("rotation", 0, -fullCircle, fullCircle);
    placement.seenBy = reading.readAudience(element, "everyone", owner);
    Thing set;
    if (const std::string label = reading.takeUnlessProperty(element, "label"); !label.empty())
        set.facts["table.label"] = label;
    reading.readFacts(element, set);
    placement.properties = std::move(set.facts);
    return placement;
}

void readPlacement(Reading& reading, Element& element, Setup& setup, std::set<PieceId>& placed) {
    const Module& module = reading.module;
    const Spot spot = findSpot(module, element, element.require("at"));
    const std::string face = element.take("face");
    for (const std::string& id : splitWords(element.require("pieces"))) {
        const PieceId piece = reading.droppedPieces.contains(id) ? module.pieces.find(id)
                                                                 : Reading::find(element, module.pieces, id);
        if (piece == PieceId::None)
            continue;
        if (!placed.insert(piece).second)
            element.report(fmt::format("\"{}\" is placed twice.", id), "Remove it from one list.");
        Element rest = element;
        Setup::Placement& placement =
            setup.placements.emplace_back(readCondition(reading, rest, module.pieces[piece].owner));
        placement.piece = piece;
        placement.type = module.pieces[piece].type;
        placement.spot = spot;
        placement.face = readFace(module, element, placement.type, face);
    }
}

void readCreation(Reading& reading, Element& element, Setup& setup) {
    const Module& module = reading.module;
    const TypeId type = Reading::find(element, module.types, element.require("type"));
    const std::string usualOwner(type != TypeId::None ? module.types[type].fact("owner") : "");
    const SeatId owner = Reading::find(element, module.seats, element.take("owner", usualOwner));
    const int face = readFace(module, element, type, element.take("face"));
    const std::vector<std::string> spots = splitWords(element.require("at"));
    Setup::Placement placement = readCondition(reading, element, owner);
    placement.type = type;
    placement.face = face;
    for (const std::string& id : spots) {
        reading.checkRoom(element, setup.placements.size(), limits::pieces, "pieces in one set-up");
        reading.charge(element, placement.properties);
        placement.spot = findSpot(module, element, id);
        setup.placements.push_back(placement);
    }
}

void readSetting(const Module& module, Element& element, Setup& setup) {
    const TrackId track = Reading::find(element, module.tracks, element.require("track"));
    const std::string value = element.require("value");
    try {
        if (track != TrackId::None)
            setup.tracks.emplace_back(track, module.tracks[track].parse(value));
    } catch (const Error& error) {
        element.report("The track cannot take this value.", error.what());
    }
}

/// Returns the description.
std::string readSteps(Reading& reading, const Element& parent, Setup& setup) {
    std::string description;
    std::set<PieceId> placed;
    for (Element& step : parent.children({"description", "place", "create", "set"})) {
        if (step.tag() == "place") {
            readPlacement(reading, step, setup, placed);
        } else if (step.tag() == "create") {
            readCreation(reading, step, setup);
        } else {
            if (step.tag() == "set")
                readSetting(reading.module, step, setup);
            else
                description = step.text();
            step.finish();
        }
    }
    return description;
}

} // namespace

void readOption(Reading& reading, Element& element) {
    Option option;
    Reading::identify(element, option);
    option.description = element.text();
    option.section = reading.takeUnlessProperty(element, "section");
    option.warning = reading.takeUnlessProperty(element, "warning");
    reading.readFacts(element, option);
    Reading::add(element, reading.module.options, std::move(option));
}

void readSetup(Reading& reading, Element& element) {
    const auto [setup, isNew] = reading.setups.try_emplace(element.require("id"));
    if (!isNew)
        element.report(fmt::format("There are two set-ups \"{}\".", setup->first),
                       "Give one of them another id.");
    element.finish();
    readSteps(reading, element, setup->second);
}

void readScenario(Reading& reading, Element& element) {
    Scenario scenario;
    Reading::identify(element, scenario);
    Setup own;
    scenario.description = readSteps(reading, element, own);
    if (const std::string shared = element.take("setup"); reading.setups.contains(shared))
        scenario.setup = reading.setups[shared];
    else if (!shared.empty())
        element.report(fmt::format("There is no set-up \"{}\".", shared),
                       "Declare it with <setup>, or correct the id.");
    for (const Setup::Placement& shared : scenario.setup.placements)
        reading.charge(element, shared.properties);
    reading.charge(element, std::span(scenario.setup.tracks).size_bytes());
    std::ranges::copy(own.placements, std::back_inserter(scenario.setup.placements));
    std::ranges::copy(own.tracks, std::back_inserter(scenario.setup.tracks));
    for (const std::string& id : splitWords(reading.takeUnlessProperty(element, "options")))
        scenario.options.push_back(Reading::find(element, reading.module.options, id));
    for (const std::string& id : splitWords(reading.takeUnlessProperty(element, "boards")))
        scenario.boards.push_back(Reading::find(element, reading.module.boards, id));
    scenario.sandbox = reading.flagUnlessProperty(element, "sandbox");
    reading.readFacts(element, scenario);
    Reading::add(element, reading.module.scenarios, std::move(scenario));
}

} // namespace sandtable
