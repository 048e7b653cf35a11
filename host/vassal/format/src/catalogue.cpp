#include "vassal/format/catalogue.hpp"

#include "vassal/format/piece.hpp"

#include <algorithm>
#include <stdexcept>

namespace sandtable::vassal {
namespace {

template <class... Kinds>
bool isOneOf(const Trait& trait) {
    return (std::holds_alternative<Kinds>(trait.settings) || ...);
}

template <class Item>
const Item* numbered(const std::vector<const Item*>& items, std::string_view number) {
    const int at = toInteger(number).value_or(-1);
    if (at < 0 || at >= std::ssize(items))
        throw std::runtime_error("its data has no trait or chain number " + std::string(number));
    return items[static_cast<std::size_t>(at)];
}

} // namespace

Chain::Chain(std::vector<const Trait*> outermostFirst)
    : traits(std::move(outermostFirst)), byKind_(std::variant_size_v<Trait::Settings>) {
    using namespace trait;
    for (Level level = 0; level < traits.size(); ++level) {
        const Trait& one = *traits[level];
        byKind_[one.settings.index()].push_back(level);
        for (const std::string& name : propertiesOf(one))
            providers[name].push_back(level);
        if (isOneOf<Basic, Layer, Label, Rotate, Mask, Invisible, MarkMoved, Outline, Button, AreaOfEffect,
                    Border>(one))
            drawn.push_back(level);
    }
    std::ranges::reverse(drawn);
}

Catalogue::Catalogue(const Part& written) {
    for (const Part& picture : written.child("pictures").children())
        pictures[picture.text("name")] = toPixel(picture.integer("width"), picture.integer("height"));
    std::vector<const Trait*> allTraits;
    for (const Part& one : written.child("traits").children())
        allTraits.push_back(trait(one.text("type")));
    std::vector<const Chain*> allChains;
    for (const Part& one : written.child("chains").children()) {
        const std::string numbers = one.text("traits");
        std::vector<const Trait*> levels;
        for (const std::string_view number : cut(numbers, " "))
            levels.push_back(numbered(allTraits, number));
        if (levels.back()->as<trait::Basic>() == nullptr)
            throw std::runtime_error("one of its pieces has no basic trait");
        allChains.push_back(chain(levels));
    }
    for (const Part& one : written.child("kinds").children()) {
        Kind& kind = add({one.text("type"), numbered(allChains, one.text("chain")), {}, one.text("gpid")});
        kind.states.resize(kind.chain->traits.size());
        for (auto& [level, state] : PieceState::decode(one.text("state")).levels)
            if (level < kind.states.size())
                kind.states[level] = std::move(state);
    }
}

void Catalogue::write(pugi::xml_node parent) const {
    pugi::xml_node list = parent.append_child("pictures");
    for (const auto& [name, size] : pictures) {
        pugi::xml_node node = list.append_child("picture");
        node.append_attribute("name") = name.c_str();
        node.append_attribute("width") = size.x;
        node.append_attribute("height") = size.y;
    }

    std::unordered_map<const void*, std::size_t> numbers;
    list = parent.append_child("traits");
    for (std::size_t number = 0; const Trait& one : traits_) {
        numbers[&one] = number++;
        list.append_child("trait").append_attribute("type") = one.text.c_str();
    }
    list = parent.append_child("chains");
    for (std::size_t number = 0; const Chain& one : chains_) {
        numbers[&one] = number++;
        Texts levels;
        for (const Trait* level : one.traits)
            levels.push_back(std::to_string(numbers[level]));
        list.append_child("chain").append_attribute("traits") = join(levels, ' ').c_str();
    }
    list = parent.append_child("kinds");
    for (const Kind& kind : kinds_) {
        PieceState state;
        for (Level level = 0; level < kind.states.size(); ++level)
            if (!kind.states[level].empty())
                state.levels[level] = kind.states[level];
        pugi::xml_node node = list.append_child("kind");
        node.append_attribute("type") = kind.id.c_str();
        node.append_attribute("chain") = numbers[kind.chain];
        node.append_attribute("gpid") = kind.gpid.c_str();
        node.append_attribute("state") = state.encode().c_str();
    }
}

const Trait* Catalogue::trait(const std::string& type) {
    if (const auto known = traitsByText_.find(type); known != traitsByText_.end())
        return known->second;
    const Trait& added = traits_.emplace_back(type);
    return traitsByText_[added.text] = &added;
}

const Chain* Catalogue::chain(const std::vector<const Trait*>& traits) {
    const Chain*& known = chainsByTraits_[traits];
    if (known == nullptr)
        known = &chains_.emplace_back(traits);
    return known;
}

} // namespace sandtable::vassal
