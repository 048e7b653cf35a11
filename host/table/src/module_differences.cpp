#include "table/view.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

using Lines = std::vector<std::string>;

/// How a value reads in a sentence. Empty if it is too long or too intricate for that.
std::string briefly(const Json& value) {
    constexpr std::size_t longest = 40;
    if (value.is_null())
        return "none";
    const std::string text = value.is_string() ? value.get<std::string>() : dumpJson(value);
    return value.is_structured() || text.size() > longest ? "" : text;
}

void compareValues(const std::string& key, const Json& before, const Json& after, Lines& changes) {
    if (before == after)
        return;
    const std::string was = briefly(before);
    const std::string now = briefly(after);
    changes.push_back(was.empty() || now.empty() ? key : fmt::format("{} from {} to {}", key, was, now));
}

/// One flat object of all that is said of a thing.
Json flattened(Json thing) {
    if (const Json facts = thing["facts"]; facts.is_object())
        thing.update(facts);
    if (const Json cells = thing["cells"]; cells.is_array())
        for (std::size_t row = 0; row < cells.size(); ++row)
            for (std::size_t column = 0; column < cells[row].size(); ++column)
                thing[fmt::format("row {}, column {}", briefly(thing["rows"][row]),
                                  briefly(thing["columns"][column]))] = cells[row][column];
    thing.erase("facts");
    thing.erase("cells");
    return thing;
}

Lines changesIn(const Json& before, const Json& after) {
    Json was = flattened(before);
    Json now = flattened(after);
    Json keys = was;
    keys.update(now);
    Lines changes;
    for (const auto& [key, value] : keys.items())
        compareValues(key, was[key], now[key], changes);
    return changes;
}

std::map<std::string, Json> byId(const Json& things) {
    std::map<std::string, Json> found;
    for (const Json& thing : things)
        found[hasField(thing, "id") ? textField(thing, "id")
                                    : textField(thing, "from") + " to " + textField(thing, "to")] = thing;
    return found;
}

void tellOf(const char* fate, const char* kind, const Lines& names, Lines& lines) {
    constexpr std::size_t mostNamed = 8;
    if (names.size() > mostNamed)
        lines.push_back(fmt::format("{} {}: {} of them.", fate, kind, names.size()));
    else if (!names.empty())
        lines.push_back(fmt::format("{} {}: {}.", fate, kind, joinWords(names, ", ")));
}

void compareLists(const char* kind, const Json& before, const Json& after, Lines& lines) {
    std::map<std::string, Json> gone = byId(before);
    Lines added;
    for (const auto& [id, thing] : byId(after)) {
        const std::string name = textField(thing, "name", id);
        if (const auto old = gone.extract(id); old.empty())
            added.push_back(name);
        else if (const Lines changes = changesIn(old.mapped(), thing); !changes.empty())
            lines.push_back(fmt::format("Changed in {}: {}: {}.", kind, name, joinWords(changes, "; ")));
    }
    Lines removed;
    for (const auto& [id, thing] : gone)
        removed.push_back(textField(thing, "name", id));
    tellOf("New", kind, added, lines);
    tellOf("Removed", kind, removed, lines);
}

} // namespace

std::vector<std::string> moduleDifferences(const Module& before, const Module& after) {
    Lines lines;
    if (before.version != after.version)
        lines.push_back(
            fmt::format("The module's version was {}, and is now {}.", before.version, after.version));
    if (before.plugin != after.plugin)
        lines.push_back(
            fmt::format("Its plugin was \"{}\", and is now \"{}\".", before.plugin, after.plugin));
    const Json was = moduleView(before);
    const Json now = moduleView(after);
    for (const char* kind : {"charts", "pieces", "places", "links", "tracks", "scenarios", "options", "types",
                             "boards", "seats", "properties", "rules", "dice"})
        compareLists(kind, was[kind], now[kind], lines);
    return lines;
}

} // namespace sandtable
