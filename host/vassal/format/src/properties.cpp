#include "vassal/format/markup.hpp"
#include "vassal/format/piece.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

using namespace trait;

std::string truth(bool value) {
    return value ? "true" : "false";
}

/// The outermost level that hides what is inside it from these eyes; otherwise the innermost.
Level lastSeen(const Piece& piece, Eyes eyes) {
    if (eyes == Eyes::Opponent)
        for (const Level level : piece.chain().levelsOf<Mask>())
            if (piece.ownerAt(level) != Access::open)
                return level;
    return piece.chain().traits.size() - 1;
}

std::string levelName(const Layer& layer, int level) {
    return level > 0 && level <= std::ssize(layer.levelNames)
               ? layer.levelNames[static_cast<std::size_t>(level - 1)]
               : "";
}

std::string renamed(const std::string& name, const std::string& byLayer) {
    if (byLayer.starts_with('+'))
        return name + byLayer.substr(1);
    if (byLayer.ends_with('+'))
        return byLayer.substr(0, byLayer.size() - 1) + name;
    return byLayer.empty() ? name : byLayer;
}

/// The two properties of a mask or an invisibility. The one for all others has the longer name.
std::string secrecy(const Access& access, const std::string& owner, const std::string& name, Eyes eyes,
                    const std::string& side) {
    if (name.ends_with("ToOthers") || eyes == Eyes::Opponent)
        return truth(owner != Access::open);
    return truth(eyes == Eyes::Actor && !access.sees(owner, side));
}

} // namespace

Texts propertiesOf(const Trait& trait) {
    if (const auto* layer = trait.as<Layer>())
        return {layer->name + "_Level", layer->name + "_Active", layer->name + "_Image",
                layer->name + "_Name"};
    if (const auto* rotate = trait.as<Rotate>())
        return {rotate->name + "_Facing", rotate->name + "_Degrees"};
    if (const auto* marker = trait.as<Marker>())
        return marker->names;
    if (const auto* dynamic = trait.as<DynamicProperty>())
        return {dynamic->name};
    if (const auto* calculated = trait.as<Calculated>())
        return {calculated->name};
    if (const auto* constant = trait.as<Constant>())
        return {constant->name};
    if (const auto* label = trait.as<Label>())
        return {label->property};
    static const std::map<std::string_view, Texts> fixed{
        {"piece", {"BasicName"}},     {"markmoved", {"Moved"}},
        {"restrict", {"Restricted"}}, {"obs", {"Obscured", "ObscuredToOthers"}},
        {"mat", {"MatName"}},         {"hide", {"Invisible", "InvisibleToOthers"}},
        {"matPiece", {"IsCargo"}}};
    const auto names = fixed.find(trait.id());
    return names != fixed.end() ? names->second : Texts();
}

// NOLINTBEGIN(misc-no-recursion): the evaluator counts the nesting
std::optional<std::string> Surroundings::property(const Piece& piece, const std::string& name, Eyes eyes) {
    if (name.empty())
        return std::nullopt;
    const Level last = lastSeen(piece, eyes);
    if (const auto levels = piece.chain().providers.find(name); levels != piece.chain().providers.end()) {
        if (levels->second.front() > last || (name == "BasicName" && last + 1 < piece.chain().traits.size()))
            return std::nullopt;
        return answerAt(piece, levels->second.front(), name, eyes);
    }
    if (name == "PieceName")
        return nameOf(piece, eyes);
    if (name == "LocalizedPieceName" || name == "LocalizedBasicName")
        return property(piece, name.substr(std::string_view("Localized").size()), eyes);
    if (name == "PieceId")
        return piece.kind->gpid;
    if (const auto stored = piece.state.stored.find(name); stored != piece.state.stored.end())
        return stored->second;
    return propertyAround(piece, name, eyes);
}

std::optional<std::string> Surroundings::answerAt(const Piece& piece, Level level, const std::string& name,
                                                  Eyes eyes) {
    const Trait& trait = *piece.chain().traits[level];
    const std::string& state = piece.stateAt(level);
    if (const auto* marker = trait.as<Marker>())
        return Fields(state, ',')
            .text(static_cast<std::size_t>(std::ranges::find(marker->names, name) - marker->names.begin()));
    if (const auto* layer = trait.as<Layer>())
        return layerProperty(piece, level, std::string_view(name).substr(layer->name.size()), eyes);
    if (const auto* basic = trait.as<Basic>())
        return basic->name;
    if (const auto* calculated = trait.as<Calculated>())
        return script(calculated->script, scopeOf(piece, eyes));
    if (const auto* constant = trait.as<Constant>())
        return constant->value;
    if (trait.as<Label>() != nullptr)
        return display(trim(state), scopeOf(piece, eyes));
    if (const auto* rotate = trait.as<Rotate>())
        return std::to_string(
            name.ends_with("_Degrees")
                ? toPixels(piece.angleAt(level)) % 360
                : (toPixels(piece.angleAt(level) * rotate->facings / 360) % rotate->facings) + 1);
    if (const auto* mask = trait.as<Mask>())
        return secrecy(mask->access, piece.ownerAt(level), name, eyes, side);
    if (const auto* invisible = trait.as<Invisible>())
        return secrecy(invisible->access, piece.ownerAt(level), name, eyes, side);
    if (const auto* mat = trait.as<Mat>())
        return mat->name;
    if (trait.as<Restricted>() != nullptr)
        return truth(bars(piece, level, side));
    if (trait.as<MarkMoved>() != nullptr)
        return truth(state == "true");
    return trait.as<Cargo>() != nullptr ? "true" : state;
}

std::string Surroundings::layerProperty(const Piece& piece, Level level, std::string_view ending, Eyes eyes) {
    const auto& layer = piece.chain().at<Layer>(level);
    const int shown = layerLevel(piece, level, eyes);
    if (ending == "_Level")
        return std::to_string(shown);
    if (ending == "_Active")
        return truth(shown > 0);
    if (ending == "_Name")
        return renamed("", levelName(layer, shown));
    return shown > 0 ? layer.images[static_cast<std::size_t>(shown - 1)] : "";
}

int Surroundings::layerLevel(const Piece& piece, Level level, Eyes eyes) {
    const auto& layer = piece.chain().at<Layer>(level);
    const std::string_view state = piece.stateAt(level);
    const std::int64_t written =
        toInteger(state.substr(0, state.find(';'))).value_or(layer.alwaysActive ? 1 : -1);
    std::int64_t shown = std::abs(written);
    bool active = written > 0;
    if (!layer.follows.empty()) {
        const Nesting nesting(*this);
        const std::string value = isScript(layer.follows) || layer.follows.find('$') != std::string::npos
                                      ? text(layer.follows, scopeOf(piece, eyes))
                                      : property(piece, layer.follows, eyes).value_or("");
        if (const auto number = toInteger(value))
            shown = std::int64_t{*number} - layer.firstValue + 1;
        else if (value.empty())
            shown = 1;
        active =
            active && (layer.gate.empty() || isTrue(property(piece, layer.gate, eyes)) == layer.gateOpensOn);
    }
    return static_cast<int>(std::clamp<std::int64_t>(shown, 1, std::ssize(layer.images))) * (active ? 1 : -1);
}

std::string Surroundings::nameOf(const Piece& piece, Eyes eyes) {
    const Nesting nesting(*this);
    const Level last = lastSeen(piece, eyes);
    std::string name = property(piece, "BasicName", eyes).value_or("");
    for (const Level level : piece.chain().drawn) {
        const Trait& trait = *piece.chain().traits[level];
        if (level > last)
            continue;
        if (const auto* layer = trait.as<Layer>();
            layer != nullptr && !std::ranges::all_of(layer->levelNames, &std::string::empty))
            name = renamed(name, levelName(*layer, layerLevel(piece, level, eyes)));
        else if (const auto* label = trait.as<Label>();
                 label != nullptr && (label->alwaysNames || !trim(piece.stateAt(level)).empty()))
            name = nameUnder(piece, level, name, eyes);
        else if (const auto* mask = trait.as<Mask>(); mask != nullptr && piece.ownerAt(level) != Access::open)
            name = eyes == Eyes::Opponent ? mask->name
                                          : std::string(name).append("(").append(mask->name).append(")");
        else if (trait.as<Invisible>() != nullptr && eyes == Eyes::Opponent &&
                 piece.ownerAt(level) != Access::open)
            name.clear();
    }
    return name;
}

std::string Surroundings::nameUnder(const Piece& piece, Level label, const std::string& innerName,
                                    Eyes eyes) {
    const std::string& format = piece.chain().at<Label>(label).nameFormat;
    if (format == "$pieceName$" || format.empty())
        return innerName;
    const Scope scope = scopeOf(piece, eyes).with({{"pieceName", innerName}, {"PieceName", innerName}});
    return display(format, scope.with({{"label", plainText(display(trim(piece.stateAt(label)), scope))}}));
}

Scope Surroundings::scopeOf(const Piece& piece, Eyes eyes) {
    return {[this, &piece, eyes](const std::string& name) { return property(piece, name, eyes); }, &piece};
}
// NOLINTEND(misc-no-recursion)

bool Surroundings::bars(const Piece& piece, Level level, const std::string& side) {
    const auto& restricted = piece.chain().at<Restricted>(level);
    const std::string& owner = piece.stateAt(level);
    return std::ranges::count(restricted.sides, side) == 0 &&
           (!restricted.byPlayer || (!owner.empty() && owner != side));
}

Pixel Surroundings::sizeOf(std::string_view picture) const {
    const auto found = pictures_->find(picture);
    return found != pictures_->end() ? found->second : Pixel();
}

std::optional<std::string> Surroundings::propertyAround(const Piece& /*piece*/, const std::string& /*name*/,
                                                        Eyes /*eyes*/) {
    return std::nullopt;
}

} // namespace sandtable::vassal
