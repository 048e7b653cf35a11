#include "draft.hpp"

#include "module/limits.hpp"
#include "vassal/format/appearance.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

/// Where a piece is before any game: on no map, with the module's properties as they start.
class InTheBox : public Surroundings {
public:
    InTheBox(const PictureSizes& pictures, const Part& root) : Surroundings(pictures) {
        for (const Part& holder : root.children())
            for (const Part& property : holder.children())
                if (property.is({"GlobalProperty", "GlobalTranslatableMessage"}) ||
                    property.tag().ends_with("Preference"))
                    globals_.try_emplace(property.text("name"),
                                         property.firstOf({"initialValue", "default"}));
    }

protected:
    std::optional<std::string> propertyAround(const Piece& /*piece*/, const std::string& name,
                                              Eyes /*eyes*/) override {
        const auto found = globals_.find(name);
        return found != globals_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    std::map<std::string, std::string> globals_;
};

Texts picturesOf(const Trait& trait) {
    if (const auto* basic = trait.as<trait::Basic>())
        return {basic->image};
    if (const auto* layer = trait.as<trait::Layer>())
        return layer->images;
    if (const auto* mask = trait.as<trait::Mask>())
        return {mask->image, mask->overlay};
    const auto* moved = trait.as<trait::MarkMoved>();
    return moved != nullptr ? Texts{moved->icon} : Texts();
}

/// By type: its heading in the palette.
std::map<std::string, std::string> sectionsOf(const Part& root) {
    std::map<std::string, std::string> sections;
    for (const Part& window : root.descendants("PieceWindow"))
        for (const Part& slot : window.flag("hidden") ? std::vector<Part>() : window.descendants()) {
            Texts path;
            for (Part holder = slot.parent(); holder != window.parent(); holder = holder.parent())
                if (const std::string name = plainText(holder.firstOf({"entryName", "name"}));
                    !name.empty() && (path.empty() || path.front() != name))
                    path.insert(path.begin(), name);
            if (const std::string type = slot.text(behaviour::typeId); !type.empty())
                sections.try_emplace(type, path.empty() ? "Pieces" : joinWords(path, " › "));
        }
    return sections;
}

class TypeWriter {
public:
    explicit TypeWriter(Draft& draft)
        : draft_(draft), box_(draft.catalogue.pictures, draft.root), sections_(sectionsOf(draft.root)) {}

    Written write() {
        for (const Kind& kind : draft_.catalogue.kinds()) {
            Piece piece{&kind};
            for (const auto& levels :
                 {kind.chain->levelsOf<trait::Mask>(), kind.chain->levelsOf<trait::Invisible>()})
                for (const Level level : levels)
                    piece.setState(level, "");
            Tag tag = drawn(kind.id, lookOf(piece, Eyes::Owner));
            const auto* alias = kind.chain->providers.contains("BasicName")
                                    ? &kind.chain->providers.at("BasicName")
                                    : nullptr;
            const auto* constant =
                alias != nullptr ? kind.chain->traits[alias->front()]->as<trait::Constant>() : nullptr;
            const auto* basic = kind.chain->find<trait::Basic>();
            const std::string basicName = basic != nullptr ? basic->name : "";
            const auto section = sections_.find(kind.id);
            tag.attributes.insert(tag.attributes.begin() + 1,
                                  {"name", constant != nullptr ? constant->value : basicName});
            tag.attributes.emplace_back("back", backOf(piece));
            if (section != sections_.end())
                tag.attributes.insert(tag.attributes.end(),
                                      {{"addable", "yes"}, {"section", section->second}});
            written_.elements.push_back(tag.write());
            ++written_.count;
        }
        return std::move(written_);
    }

private:
    Appearance lookOf(const Piece& piece, Eyes eyes) {
        try {
            box_.renewAllowance();
            return appearanceOf(piece, box_, eyes);
        } catch (const Runaway&) {
            return {};
        }
    }

    static Tag drawn(const std::string& id, Appearance look) {
        constexpr int half = limits::pieceSide / 2;
        const auto held = [](Pixel point, int most) {
            return Pixel{std::clamp(point.x, -most, most), std::clamp(point.y, -most, most)};
        };
        Tag tag{"type", {{"id", id}}};
        look.layers.resize(std::min(look.layers.size(), limits::layers));
        for (Drawn& layer : look.layers) {
            layer.centre = held(layer.centre, half);
            layer.size = held(layer.size, limits::pieceSide);
            for (auto& [name, value] : layer.what)
                if (name == "text")
                    std::ranges::replace(value, '{', '('); // a brace would ask for a property
                else if (name == "stroke-width")
                    value = std::to_string(std::clamp(toInteger(value).value_or(1), 0, half));
            layer.opacity = std::clamp(layer.opacity, 0.0, 1.0);
            tag.children.push_back(Tag{"layer", layer.attributes()}.write());
        }
        if (const Bounds bounds = boundsOf(look.shape); !bounds.empty()) {
            const Pixel reach = held(
                {std::max(-bounds.least.x, bounds.most.x), std::max(-bounds.least.y, bounds.most.y)}, half);
            tag.attributes.insert(tag.attributes.end(), {{"width", std::to_string(2 * reach.x)},
                                                         {"height", std::to_string(2 * reach.y)}});
        }
        return tag;
    }

    /// The type of its back alone, which it shares with every card of that back.
    std::string backOf(const Piece& piece) {
        const auto* mask = piece.chain().find<trait::Mask>();
        if (mask == nullptr || box_.sizeOf(mask->image) == Pixel())
            return "";
        std::string& id = backs_[mask->image];
        if (id.empty()) {
            id = draft_.typeIds.fresh("back " + mask->image.substr(0, mask->image.rfind('.')), "");
            const Pixel size = box_.sizeOf(mask->image);
            written_.elements.push_back(drawn(id, {{{{{"image", picturePath(mask->image)}}, {}, size}},
                                                   {boundsAround({}, size).corners()}})
                                            .write());
        }
        return id;
    }

    Draft& draft_;
    InTheBox box_;
    std::map<std::string, std::string> sections_;
    std::map<std::string, std::string> backs_; ///< by picture
    Written written_;
};

} // namespace

Written writeTypes(Draft& draft) {
    for (const Trait& trait : draft.catalogue.traits())
        for (const std::string& picture : picturesOf(trait))
            draft.usePicture(picture);
    // A button does without an icon that is missing. Many name one of VASSAL's own, with no slash.
    for (const Part& part : draft.root.descendants())
        for (const std::string& icon :
             {part.text("icon"), part.text("markUnmovedIcon"), part.text("showingIcon")})
            if (draft.package.picture(icon, 1))
                draft.usePicture(icon);
    return TypeWriter(draft).write();
}

} // namespace sandtable::vassal
