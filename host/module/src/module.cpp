#include "module/module.hpp"

#include "module/limits.hpp"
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

bool Property::isBuiltIn(std::string_view id) {
    // Facts share their elements with these. The list is closed: a later attribute must give way to a
    // property.
    static const auto builtIn =
        splitWords("id name type owner pool kind face faces format version plugin colour extends width "
                   "height back stack-x stack-y addable image free-surface x y points at seen-by "
                   "shuffled values least most start minor columns setup owner-colour");
    return std::ranges::count(builtIn, id) > 0;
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

int Chart::rowFor(int roll) const {
    int row = 0;
    std::optional<int> last;
    for (const std::string& head : rows) {
        const auto least = sdk::parseInteger(head.substr(0, head.find_first_not_of("0123456789", 1)));
        if (!least || (last && *least <= *last))
            throw Error("The heading \"{}\" must start with a number above the one before it.", head);
        row += last && *least <= roll ? 1 : 0;
        last = least;
    }
    return row;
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

Spot Module::spotNamed(std::string_view text) const {
    const std::size_t at = text.find('@');
    if (at == std::string_view::npos || places.find(text) != PlaceId::None)
        return {places.require(text)};
    const std::size_t comma = std::min(text.find(',', at), text.size() - 1);
    const auto x = sdk::parseInteger(text.substr(at + 1, comma - at - 1));
    const auto y = sdk::parseInteger(text.substr(comma + 1));
    if (!x || !y)
        throw Error("\"{}\" is not a point. Write it as BOARD@X,Y.", text);
    return {PlaceId::None, boards.require(text.substr(0, at)), {*x, *y}};
}

void Module::checkPoint(BoardId board, Point at) const {
    const Board& surface = boards[board];
    if (!surface.freeSurface)
        throw Error("Pieces on {} must stand on one of its places.", surface.name);
    const int beyond = surface.overhang ? limits::overhang : 0;
    if (at.x < -beyond || at.y < -beyond || at.x > surface.width + beyond || at.y > surface.height + beyond)
        throw Error("{}, {} is off {}, which is {} by {}.", at.x, at.y, surface.name, surface.width,
                    surface.height);
}

std::string Module::idOf(const Spot& spot) const {
    return spot.place != PlaceId::None ? places[spot.place].id
                                       : fmt::format("{}@{},{}", boards[spot.board].id, spot.at.x, spot.at.y);
}

const Dice& Module::diceNamed(std::string_view diceId) const {
    if (const auto found = std::ranges::find(dice, diceId, &Dice::id); found != dice.end())
        return *found;
    std::vector<std::string> known;
    std::ranges::transform(dice, std::back_inserter(known), &Dice::id);
    throw Error("There are no dice \"{}\". {}", diceId,
                known.empty() ? "The module declares none." : suggest(diceId, known));
}

} // namespace sandtable
