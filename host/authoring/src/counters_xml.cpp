#include "counters_xml.hpp"

#include "module/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace sandtable {
namespace {

using Counter = CounterList::Counter;

std::string typeOf(const Counter& counter) {
    if (counter.picture.empty())
        return "drawn-counter";
    return counter.back.empty() ? "counter" : "two-sided-counter";
}

std::string poolOf(const std::string& side) {
    return side.empty() ? "counters" : seatFor(side) + "-counters";
}

/// "{attack}-{defence}-{move}": the first few numbers.
std::string figuresOf(const CounterList& list) {
    constexpr std::size_t most = 3;
    std::vector<std::string> gaps;
    for (const auto& [id, name, numeric] : list.ratings())
        if (numeric && gaps.size() < most)
            gaps.push_back('{' + id + '}');
    return joinWords(gaps, "-");
}

std::vector<Tag> typesFor(const CounterList& list, int size) {
    const auto part = [&](double share) { return std::to_string(std::max(1L, std::lround(size * share))); };
    const auto layer = [](TagAttributes attributes) { return Tag{"layer", std::move(attributes)}.write(); };
    const auto type = [&](const char* id, TagAttributes more, std::vector<std::string> layers) {
        more.insert(more.begin(), {{"id", id}, {"width", part(1)}, {"height", part(list.proportion())}});
        return Tag{"type", std::move(more), "", std::move(layers)};
    };
    const std::string blank =
        layer({{"shape", "rect"}, {"radius", part(0.07)}, {"fill", "{owner-colour}"}, {"stroke", "black"}});
    const std::string figures = figuresOf(list);
    std::vector<std::string> drawn{blank,
                                   layer({{"when", "face=back"},
                                          {"shape", "rect"},
                                          {"y", part(0.22)},
                                          {"height", part(0.36)},
                                          {"fill", "#70000000"}}),
                                   layer({{"text", "{name}"},
                                          {"y", '-' + part(0.19)},
                                          {"width", part(0.92)},
                                          {"height", part(0.52)},
                                          {"size", part(0.22)},
                                          {"wrap", "yes"},
                                          {"colour", "white"}})};
    if (!figures.empty())
        drawn.push_back(layer({{"text", figures},
                               {"y", part(0.23)},
                               {"width", part(0.92)},
                               {"size", part(0.34)},
                               {"bold", "yes"},
                               {"colour", "white"}}));
    const TagAttributes oneFace{{"name", "Counter"}, {"back", "concealed"}};
    const TagAttributes twoFaces{{"name", "Counter"}, {"back", "concealed"}, {"faces", "front back"}};
    return {type("concealed", {}, {blank, layer({{"text", "?"}, {"size", part(0.6)}, {"colour", "white"}})}),
            type("counter", oneFace, {layer({{"image", "{picture}"}})}),
            type("two-sided-counter", twoFaces,
                 {layer({{"when", "face=front"}, {"image", "{picture}"}}),
                  layer({{"when", "face=back"}, {"image", "{back-picture}"}})}),
            type("drawn-counter", twoFaces, std::move(drawn)),
            type("marker", {{"addable", "yes"}},
                 {layer({{"shape", "ellipse"},
                         {"fill", "{owner-colour}"},
                         {"stroke", "white"},
                         {"stroke-width", "2"}})})};
}

} // namespace

std::string seatFor(const std::string& side) {
    // A name in another alphabet still needs an id of its own.
    unsigned sum = 0;
    for (const char letter : side)
        sum = (sum * 31) + static_cast<unsigned char>(letter);
    return side.empty() ? "" : idFromName(side, fmt::format("side-{:x}", sum));
}

Tag countersPart(const CounterList& list, int size) {
    Tag part{"part"};
    const auto add = [&](const Tag& tag) { part.children.push_back(tag.write()); };
    add({"property", {{"id", "picture"}}});
    add({"property", {{"id", "back-picture"}}});
    for (const auto& [id, name, numeric] : list.ratings())
        add({"property",
             {{"id", id}, {"name", name}, {"holds", numeric ? "integer" : ""}, {"shown-as", "rating"}}});

    std::set<std::string> wanted{"concealed", "marker"};
    for (const Counter& counter : list.counters())
        wanted.insert(typeOf(counter));
    for (const Tag& type : typesFor(list, size))
        if (wanted.contains(type.attributes.front().second))
            add(type);
    for (const Counter& counter : list.counters())
        if (wanted.insert("pool " + poolOf(counter.side)).second)
            add({"pool",
                 {{"id", poolOf(counter.side)},
                  {"name", counter.side.empty() ? "" : counter.side + " counters"}}});
    for (const Counter& counter : list.counters()) {
        Tag piece{"piece",
                  {{"id", counter.id},
                   {"name", counter.name},
                   {"type", typeOf(counter)},
                   {"owner", seatFor(counter.side)},
                   {"pool", poolOf(counter.side)},
                   {"picture", counter.picture},
                   {"back-picture", counter.back}}};
        piece.attributes.insert(piece.attributes.end(), counter.ratings.begin(), counter.ratings.end());
        add(piece);
    }
    return part;
}

} // namespace sandtable
