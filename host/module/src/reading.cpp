#include "reading.hpp"

namespace sandtable {
namespace {

Problem unknown(Origin origin, st_kind kind, std::string_view id, const std::vector<std::string>& known) {
    return {std::move(origin), fmt::format("There is no {} \"{}\".", sdk::nounFor(kind), id),
            suggestOr(id, known, "Declare it, or correct the id.")};
}

} // namespace

void Reading::identify(Element& element, Thing& thing) {
    thing.origin = element.origin();
    thing.id = element.require("id");
    if (!thing.id.empty() && !isValidId(thing.id))
        element.report(fmt::format("\"{}\" cannot be an id.", thing.id),
                       "Use only a-z, A-Z, 0-9, '-' and '_'.");
    thing.name = element.take("name", nameFromId(thing.id));
}

void Reading::inherit(Thing& thing, TypeId type) const {
    if (type == TypeId::None)
        return;
    thing.facts = module.types[type].facts;
    thing.facts["type"] = module.types[type].id;
}

std::string Reading::takeUnlessProperty(Element& element, const std::string& name) const {
    return module.properties.find(name) == PropertyId::None ? element.take(name) : "";
}

bool Reading::flagUnlessProperty(Element& element, const std::string& name) const {
    return module.properties.find(name) == PropertyId::None && element.flag(name);
}

void Reading::checkRoom(const Element& element, std::size_t count, std::size_t most,
                        const char* things) const {
    if (count >= limitFor(reader_, most))
        throw BrokenModule({{element.origin(), fmt::format("There are too many {}.", things),
                             fmt::format("Keep to {}.", most)}});
}

void Reading::charge(const Element& element, std::size_t bytes) {
    expandedBytes_ += bytes;
    if (expandedBytes_ > limitFor(reader_, limits::expandedBytes))
        throw tooMuchShared(element.origin());
}

void Reading::readFacts(Element& element, Thing& thing) {
    for (const auto& [key, given] : Element::Attributes(element.leftOver()))
        if (const PropertyId property = module.properties.find(key); property != PropertyId::None)
            thing.facts[key] = readValue(element, module.properties[property]);
    charge(element, thing.facts);
    if (!element.leftOver().empty())
        element.finish(module.properties.ids(), "Declare it with <property>, or remove it.");
}

std::string Reading::readValue(Element& element, const Property& property) {
    switch (property.holds) {
    case Property::Holds::Integer: return std::to_string(element.integer(property.id, 0));
    case Property::Holds::Flag: return element.flag(property.id) ? "yes" : "no";
    case Property::Holds::Choice: return property.choices[element.choice(property.id, property.choices)];
    case Property::Holds::Reference:
    case Property::Holds::Text: break;
    }
    std::string value = element.take(property.id);
    if (property.holds == Property::Holds::Reference)
        expect(element, property.refersTo, value);
    return value;
}

Audience Reading::readAudience(Element& element, const std::string& otherwise, SeatId owner) const {
    const std::string who = element.take("seen-by", otherwise);
    if (who == "everyone")
        return ST_EVERYONE;
    if (who == "owner" && owner == SeatId::None)
        element.report("Only its owner may see it, but it has none.", "Add owner=\"SEAT\".");
    if (who == "owner" || who == "nobody")
        return who == "owner" ? sdk::audienceOf(owner) : 0;
    Audience seats = 0;
    for (const std::string& id : splitWords(who))
        seats |= sdk::audienceOf(find(element, module.seats, id));
    return seats;
}

void Reading::checkPicture(const Element& element, const std::string& path) const {
    const bool chosenInPlay = path.find('{') != std::string::npos;
    if (reader_ == Reader::GameFile || path.empty() || chosenInPlay)
        return;
    const auto [picture, isNew] = picturesFound_.try_emplace(path);
    if (isNew)
        picture->second = (*files_)(path).has_value();
    if (!picture->second)
        element.report(fmt::format("The picture \"{}\" is not in the module.", path),
                       "Put it there, or correct the path, which starts from the module's folder.");
}

void Reading::expect(const Element& element, st_kind kind, const std::string& id) {
    if (!id.empty())
        expected_.push_back({element.origin(), kind, id});
}

void Reading::checkExpected() const {
    for (const auto& [origin, kind, id] : expected_) {
        if (module.find(kind, id) != ST_NONE)
            continue;
        std::vector<std::string> known;
        known.reserve(static_cast<std::size_t>(module.count(kind)));
        for (st_index index = 0; index < module.count(kind); ++index)
            known.push_back(module.thing({kind, index})->id);
        note(*problems_, unknown(origin, kind, id, known));
    }
}

void Reading::reportUnknown(const Element& element, st_kind kind, std::string_view id,
                            const std::vector<std::string>& known) {
    const Problem problem = unknown(element.origin(), kind, id, known);
    element.report(problem.message, problem.remedy);
}

void Reading::reportTwin(const Element& element, const Thing& first) {
    element.report(fmt::format("The id \"{}\" is already used at {}:{}.", first.id, first.origin.file,
                               first.origin.line),
                   "Give one of them another id.");
}

} // namespace sandtable
