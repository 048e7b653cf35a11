#include "module/module.hpp"

#include "sandtable/module.hpp"

#include <algorithm>

namespace sandtable {
namespace {

template <class Result, class Use>
Result withCatalog(const Module& module, int kind, Result otherwise, const Use& use) {
    switch (kind) {
    case ST_SEAT: return use(module.seats);
    case ST_BOARD: return use(module.boards);
    case ST_PLACE: return use(module.places);
    case ST_TYPE: return use(module.types);
    case ST_PIECE: return use(module.pieces);
    case ST_TRACK: return use(module.tracks);
    case ST_CHART: return use(module.charts);
    case ST_OPTION: return use(module.options);
    case ST_SCENARIO: return use(module.scenarios);
    case ST_PROPERTY: return use(module.properties);
    default: return otherwise;
    }
}

} // namespace

std::string_view Thing::fact(std::string_view key) const {
    const auto found = facts.find(key);
    return found != facts.end() ? std::string_view(found->second) : std::string_view();
}

int Track::parse(std::string_view text) const {
    if (!values.empty()) {
        const auto found = std::ranges::find(values, text);
        if (found == values.end())
            throw Error("{} cannot be \"{}\". Use one of: {}.", name, text, joinWords(values, ", "));
        return static_cast<int>(found - values.begin());
    }
    const auto number = sdk::parseInteger(text);
    if (!number || *number < least || *number > most)
        throw Error("{} cannot be {}. Use a whole number from {} to {}.", name, text, least, most);
    return *number;
}

std::string Track::format(int value) const {
    return values.empty() ? std::to_string(value) : values.at(static_cast<std::size_t>(value));
}

int Module::count(int kind) const {
    return withCatalog(*this, kind, 0, [](const auto& catalog) { return catalog.size(); });
}

st_index Module::find(int kind, std::string_view thingId) const {
    return withCatalog(*this, kind, ST_NONE,
                       [&](const auto& catalog) { return sdk::indexOf(catalog.find(thingId)); });
}

st_index Module::require(int kind, std::string_view thingId) const {
    return withCatalog(*this, kind, ST_NONE,
                       [&](const auto& catalog) { return sdk::indexOf(catalog.require(thingId)); });
}

const Thing* Module::thing(st_ref ref) const {
    if (ref.kind == ST_GAME)
        return ref.index == 0 ? this : nullptr;
    return withCatalog<const Thing*>(*this, ref.kind, nullptr,
                                     [&]<class Key, class Item>(const Catalog<Key, Item>& all) {
                                         return all.has(Key{ref.index}) ? &all[Key{ref.index}] : nullptr;
                                     });
}

} // namespace sandtable
