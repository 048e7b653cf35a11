#include "world.hpp"

// The properties that a piece takes from where it is.
namespace sandtable::vassal::play {
namespace {

std::string boardOf(const Counter& counter) {
    const LaidBoard* board = counter.surface != nullptr ? counter.surface->map.boardAt(counter.at) : nullptr;
    return board != nullptr ? board->name : "";
}

std::optional<std::string> builtIn(World& world, const Counter& counter, const std::string& name) {
    using It = const Counter&;
    static const std::unordered_map<std::string, std::string (*)(World&, It)> answers{
        {"LocationName", [](World& around, It it) { return around.locationOf(it); }},
        {"CurrentMap", [](World&, It it) { return it.mapName(); }},
        {"CurrentBoard", [](World&, It it) { return boardOf(it); }},
        {"CurrentZone", [](World&, It it) { return it.zone() != nullptr ? it.zone()->name : ""; }},
        {"CurrentX", [](World&, It it) { return std::to_string(it.at.x); }},
        {"CurrentY", [](World&, It it) { return std::to_string(it.at.y); }},
        {"DeckName", [](World&, It it) { return it.deck != nullptr ? it.deck->name : ""; }},
        {"StackSize", [](World& around, It it) { return std::to_string(around.stackOf(it).size()); }},
        {"UniqueID", [](World&, It it) { return it.uid(); }},
        {"Selected", [](World&, It it) { return textOf(it.selected); }}};
    const auto answer = answers.find(name);
    return answer != answers.end() ? std::optional(answer->second(world, counter)) : std::nullopt;
}

std::string matId(const Counter& mat) {
    return mat.chain().find<trait::Mat>()->name + '_' + mat.uid();
}

} // namespace

// NOLINTBEGIN(misc-no-recursion): the evaluator counts the nesting
std::optional<std::string> World::propertyAround(const Piece& piece, const std::string& name, Eyes eyes) {
    const Counter& counter = counterOf(piece);
    if (const auto found = counter.passing.find(name); found != counter.passing.end())
        return found->second;
    if (auto value = builtIn(*this, counter, name))
        return value;
    if (name == "StackPos" || name == "DeckPosition")
        return std::to_string(name == "StackPos" || counter.deck != nullptr ? positionInStack(counter) : 0);
    if (auto value = name.starts_with("Mat") || name.starts_with("CurrentMat")
                         ? matProperty(counter, name, eyes)
                         : std::nullopt)
        return value;
    return sharedProperty(counter.surface, counter.zone(), name);
}

/// From 1 at the top.
int World::positionInStack(const Counter& counter) {
    if (counter.deck != nullptr)
        settle(*counter.deck);
    const Counters stack = stackOf(counter);
    return static_cast<int>(stack.end() - std::ranges::find(stack, counter.id, &Counter::id));
}

std::optional<std::string> World::matProperty(const Counter& counter, const std::string& name, Eyes eyes) {
    if (counter.chain().find<trait::Mat>() != nullptr && (name == "MatID" || name == "MatNumCargo"))
        return name == "MatID" ? matId(counter) : std::to_string(cargoOf(counter).size());
    const Counter* mat = name.starts_with("CurrentMat") ? matOf(counter) : nullptr;
    if (mat == nullptr)
        return std::nullopt;
    const Nesting nesting(*this);
    const std::string what = name.substr(std::string_view("CurrentMat").size());
    if (what == "OffsetX" || what == "OffsetY")
        return std::to_string(what == "OffsetX" ? counter.at.x - mat->at.x : counter.at.y - mat->at.y);
    if (what.starts_with("Prop"))
        return property(*mat, name, eyes);
    static const std::map<std::string, std::string> asked{{"", "MatName"},
                                                          {"ID", "MatID"},
                                                          {"X", "CurrentX"},
                                                          {"Y", "CurrentY"},
                                                          {"BasicName", "BasicName"},
                                                          {"PieceName", "PieceName"},
                                                          {"LocationName", "LocationName"},
                                                          {"Zone", "CurrentZone"},
                                                          {"Board", "CurrentBoard"},
                                                          {"Map", "CurrentMap"}};
    return asked.contains(what) ? property(*mat, asked.at(what), eyes) : std::nullopt;
}

std::optional<std::string> World::sharedProperty(const Surface* surface, const Zone* zone,
                                                 const std::string& name) {
    if (const Global* global = zone != nullptr ? box_->global(zone->part, name) : nullptr)
        return valueOf(*global);
    if (surface == nullptr)
        return moduleProperty(name);
    if (const Global* global = box_->global(surface->map.part(), name))
        return valueOf(*global);
    const auto count = game_->counts.find({surface, name});
    if (count == game_->counts.end())
        return moduleProperty(name);
    const Nesting nesting(*this);
    return std::to_string(std::ranges::count_if(cardsOf(*count->second.deck), [&](const Counter* card) {
        return holds(count->second.condition, scopeOf(*card));
    }));
}

Scope World::sharedScope(const Surface* surface) {
    return {[this, surface](const std::string& name) { return sharedProperty(surface, nullptr, name); }};
}
// NOLINTEND(misc-no-recursion)

std::optional<std::string> World::moduleProperty(const std::string& name) {
    // A player goes by his side, since the table does not tell the rules his name.
    for (const char* player :
         {"PlayerSide", "playerSide", "PlayerName", "playerName", "PlayerId", "playerId"})
        if (name == player)
            return side;
    if (const auto found = passing.find(name); found != passing.end())
        return found->second;
    if (name == "ModuleName" || name == "ModuleVersion")
        return box_->root().text(name == "ModuleName" ? "name" : "version");
    if (const Global* global = box_->global(box_->root(), name))
        return valueOf(*global);
    for (const Part& tracker : box_->trackers())
        if (Turn::sets(tracker, name))
            return turnOf(tracker).valueOf(name);
    return std::nullopt;
}

} // namespace sandtable::vassal::play
