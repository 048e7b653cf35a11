#include "commands.hpp"

// The traits that make pieces.
namespace sandtable::vassal::play {
namespace {

using namespace trait;

bool corresponds(const Trait& one, const Trait& other, bool byName) {
    const auto* property = one.as<DynamicProperty>();
    const auto* otherProperty = other.as<DynamicProperty>();
    return &one == &other || (byName && property != nullptr && otherProperty != nullptr &&
                              property->name == otherProperty->name);
}

void takeStates(Counter& made, const Counter& old, Level replacer) {
    const auto& trait = old.chain().at<PlaceMarker>(replacer);
    for (Level level = 0; level < made.chain().traits.size(); ++level) {
        const Trait& wanted = *made.chain().traits[level];
        if (const auto* label = wanted.as<Label>();
            wanted.as<Marker>() != nullptr || (label != nullptr && label->key.empty()))
            continue;
        for (Level from = trait.onlyInward ? replacer : 0; from < old.chain().traits.size(); ++from)
            if (corresponds(wanted, *old.chain().traits[from], trait.matchesByName)) {
                made.setState(level, old.stateAt(from));
                break;
            }
    }
}

void placeInStack(Play& play, Counter& made, Counter& parent, PlaceMarker::Position position) {
    using enum PlaceMarker::Position;
    Counters stack = play.stackOf(made);
    std::erase(stack, &made);
    const auto found = std::ranges::find(stack, &parent);
    if (position == Top || found == stack.end() || made.deck != nullptr)
        return;
    stack.insert(position == Bottom ? stack.begin() : found + (position == Above ? 1 : 0), &made);
    play.restack(stack);
}

} // namespace

void clonePiece(Play& play, Counter& original) {
    if (!original.isOnMap())
        return;
    original.state.stored.try_emplace("CloneID", play.property(original, "UniqueID").value_or(""));
    Counter& clone = play.create(*original.kind, *original.surface, original.at);
    clone.state.levels = original.state.levels;
    for (const auto& [name, value] : original.state.stored)
        if (name != "UniqueID" && !name.starts_with("table "))
            clone.state.stored.try_emplace(name, value);
}

void placeMarker(Play& play, Counter& parent, Level level) {
    const auto& trait = parent.chain().at<PlaceMarker>(level);
    const Kind* kind = play.box().kindNamed(trait.what);
    if (kind == nullptr || !parent.isOnMap())
        return;
    const Scope scope = play.scopeOf(parent);
    const double angle = trait.matches && !trait.replaces ? parent.angle() : 0;
    const Pixel offset =
        toPixel(play.integer(trait.x, scope).value_or(0), -1.0 * play.integer(trait.y, scope).value_or(0));
    const Pixel wanted = parent.at + turned(offset, angle);

    Counter& made =
        play.create(*kind, *parent.surface, restingPoint(play, Piece{kind}, *parent.surface, wanted));
    if (const std::vector<Level>& rotations = made.chain().levelsOf<Rotate>();
        angle != 0 && !rotations.empty())
        turnPiece(play, made, rotations.front(), angle);
    if (trait.replaces && trait.matches)
        takeStates(made, parent, level);
    if (World::canStack(made) && World::canStack(parent) && play.levelOf(made) == play.levelOf(parent) &&
        (offset == Pixel() || trait.version == 0)) {
        if (made.at != parent.at)
            play.put(made, *parent.surface, parent.at);
        placeInStack(play, made, parent, trait.position);
    }
    findMat(play, made);

    if (!trait.replaces)
        made.state.stored["ParentID"] = play.property(parent, "UniqueID").value_or("");
    passParameters(play, trait.parameters, scope, made);
    made.remember();
    sendKey(play, made, trait.sent);
    if (trait.replaces)
        removePiece(play, parent);
}

} // namespace sandtable::vassal::play
