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

void readPlacement(const Module& module, Element& element, Setup& setup) {
    const PlaceId place = Reading::find(element, module.places, element.require("at"));
    const std::string face = element.take("face");
    for (const std::string& id : splitWords(element.require("pieces"))) {
        const PieceId piece = Reading::find(element, module.pieces, id);
        if (piece == PieceId::None)
            continue;
        if (std::ranges::count(setup.placements, piece, &Setup::Placement::piece) > 0)
            element.report(fmt::format("\"{}\" is placed twice.", id), "Remove it from one list.");
        const TypeId type = module.pieces[piece].type;
        setup.placements.push_back({piece, type, SeatId::None, place, readFace(module, element, type, face)});
    }
}

void readCreation(const Module& module, Element& element, Setup& setup) {
    const TypeId type = Reading::find(element, module.types, element.require("type"));
    const std::string usualOwner(type != TypeId::None ? module.types[type].fact("owner") : "");
    const SeatId owner = Reading::find(element, module.seats, element.take("owner", usualOwner));
    const int face = readFace(module, element, type, element.take("face"));
    for (const std::string& id : splitWords(element.require("at")))
        setup.placements.push_back(
            {PieceId::None, type, owner, Reading::find(element, module.places, id), face});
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
std::string readSteps(const Module& module, const Element& parent, Setup& setup) {
    std::string description;
    for (Element& step : parent.children({"description", "place", "create", "set"})) {
        if (step.tag() == "place")
            readPlacement(module, step, setup);
        else if (step.tag() == "create")
            readCreation(module, step, setup);
        else if (step.tag() == "set")
            readSetting(module, step, setup);
        else
            description = step.text();
        step.finish();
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
    readSteps(reading.module, element, setup->second);
}

void readScenario(Reading& reading, Element& element) {
    Scenario scenario;
    Reading::identify(element, scenario);
    Setup own;
    scenario.description = readSteps(reading.module, element, own);
    if (const std::string shared = element.take("setup"); reading.setups.contains(shared))
        scenario.setup = reading.setups[shared];
    else if (!shared.empty())
        element.report(fmt::format("There is no set-up \"{}\".", shared),
                       "Declare it with <setup>, or correct the id.");
    std::ranges::copy(own.placements, std::back_inserter(scenario.setup.placements));
    std::ranges::copy(own.tracks, std::back_inserter(scenario.setup.tracks));
    for (const std::string& id : splitWords(reading.takeUnlessProperty(element, "options")))
        scenario.options.push_back(Reading::find(element, reading.module.options, id));
    reading.readFacts(element, scenario);
    Reading::add(element, reading.module.scenarios, std::move(scenario));
}

} // namespace sandtable
