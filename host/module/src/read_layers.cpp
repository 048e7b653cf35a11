#include "reading.hpp"

#include <algorithm>

namespace sandtable {
namespace {

void readMeasures(Element& element, Facts& layer, int largest) {
    for (const char* key : {"x", "y", "width", "height", "radius", "size", "stroke-width", "dash", "angle",
                            "spacing", "opacity"}) {
        if (!element.has(key))
            continue;
        const bool fromFact = element.leftOver().find(key)->second.starts_with('{');
        layer[key] =
            fromFact ? element.take(key) : std::to_string(element.integer(key, 0, -largest, largest));
    }
}

void checkConditions(const Reading& reading, const Element& element, const std::string& conditions) {
    std::vector<std::string> keys = reading.module.properties.ids();
    keys.insert(keys.end(), {"id", "name", "type", "face", "owner", "zoom", "claim-colour"});
    for (const std::string& condition : splitWords(conditions))
        if (const std::string key = condition.substr(0, condition.find('='));
            key == condition || std::ranges::count(keys, key) == 0)
            element.report(fmt::format("The condition \"{}\" cannot be tested.", condition),
                           key == condition ? "Write KEY=VALUE."
                                            : suggestOr(key, keys, "Declare the property."));
}

} // namespace

Facts readLayer(const Reading& reading, Element& element, int largest) {
    Facts layer;
    const auto readChoice = [&](const char* key, const std::vector<std::string>& choices) {
        if (element.has(key))
            layer[key] = choices[element.choice(key, choices)];
    };
    readChoice("shape", {"rect", "ellipse", "triangle", "diamond", "star", "outline", "line", "arrow"});
    readChoice("align", {"centre", "left", "right"});
    readChoice("anchor", {"centre", "top-left", "top", "top-right", "left", "right", "bottom-left", "bottom",
                          "bottom-right"});
    for (const char* key : {"fill", "stroke", "colour", "halo"})
        if (element.has(key))
            layer[key] = element.colour(key, "black");
    for (const char* key : {"image", "text", "when", "font"})
        if (std::string value = element.take(key); !value.empty())
            layer[key] = std::move(value);
    readMeasures(element, layer, largest);
    for (const char* key : {"bold", "italic", "small-caps", "wrap", "rich"})
        if (element.flag(key))
            layer[key] = "yes";
    if (layer.count("shape") + layer.count("image") + layer.count("text") != 1)
        element.report("A layer draws one thing.", "Give it exactly one of shape, image and text.");
    if (layer.contains("when"))
        checkConditions(reading, element, layer["when"]);
    if (layer.contains("image"))
        reading.checkPicture(element, layer["image"]);
    element.finish();
    return layer;
}

} // namespace sandtable
