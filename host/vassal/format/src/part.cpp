#include "vassal/format/part.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

bool fits(pugi::xml_node node, std::string_view tag) {
    return node.type() == pugi::node_element && (tag.empty() || Part(node).tag() == tag);
}

} // namespace

std::string_view Part::tag() const {
    const std::string_view name = node_.name();
    return name.substr(name.find_last_of(".$") + 1);
}

bool Part::is(std::initializer_list<std::string_view> tags) const {
    return std::ranges::count(tags, tag()) > 0;
}

std::string Part::firstOf(std::initializer_list<const char*> names) const {
    for (const char* name : names)
        if (std::string value = text(name); !trim(value).empty())
            return value;
    return "";
}

Part Part::child(std::string_view tag) const {
    return Part(node_.find_child([tag](pugi::xml_node node) { return fits(node, tag); }));
}

std::vector<Part> Part::children(std::string_view tag) const {
    std::vector<Part> found;
    for (const pugi::xml_node node : node_.children())
        if (fits(node, tag))
            found.emplace_back(node);
    return found;
}

std::vector<Part> Part::descendants(std::string_view tag) const {
    std::vector<Part> found;
    node_.find_node([&](pugi::xml_node node) {
        if (fits(node, tag))
            found.emplace_back(node);
        return false;
    });
    return found;
}

bool Part::isShallow() const {
    struct Gauge : pugi::xml_tree_walker {
        bool for_each(pugi::xml_node& /*node*/) override { return depth() < deepest; }
    } gauge;
    return node().traverse(gauge);
}

} // namespace sandtable::vassal
