#include "xml.hpp"

#include "sandtable/module.hpp"

#include <algorithm>
#include <array>

namespace sandtable {

XmlFile::XmlFile(std::string path, const std::string& text, Problems& problems)
    : path_(std::move(path)), problems_(&problems) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        lineEnds_.push_back(static_cast<std::ptrdiff_t>(at));
    const auto parsed =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        problems.insert({originAt(parsed.offset),
                         fmt::format("The XML is not well formed: {}.", parsed.description()),
                         "Close every tag and put every value in straight quotes."});
        document_.reset();
    }
}

Origin XmlFile::originAt(std::ptrdiff_t offset) const {
    return {path_, static_cast<int>(std::ranges::lower_bound(lineEnds_, offset) - lineEnds_.begin()) + 1};
}

Element::Element(const XmlFile& file, pugi::xml_node node, Attributes inherited) : file_(&file), node_(node) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view name = attribute.name();
        if (name.starts_with("xmlns") || name.starts_with("xsi:") || name.starts_with("xml:"))
            continue;
        if (!attributes_.emplace(name, joinWords(splitWords(attribute.value()))).second)
            report(fmt::format("<{}> has \"{}\" twice.", tag(), name), "Remove one.");
    }
    attributes_.merge(inherited);
}

std::string Element::text() const {
    std::string all;
    for (const pugi::xml_node part : node_.children())
        all += part.value();
    return joinWords(splitWords(all));
}

std::vector<Element> Element::children(const std::vector<std::string>& allowed) const {
    static constexpr auto containers =
        std::to_array<std::string_view>({"group", "type", "board", "hex-grid", "square-grid", "chart",
                                         "setup", "scenario", "article", "chronology", "date"});
    std::vector<Element> found;
    std::vector<Element> pending; // a stack, not recursion: groups may nest to any depth
    const auto open = [&](pugi::xml_node parent, const Attributes& inherited) {
        for (pugi::xml_node child = parent.last_child(); !child.empty(); child = child.previous_sibling())
            if (child.type() == pugi::node_element)
                pending.emplace_back(*file_, child, inherited);
    };
    for (open(node_, {}); !pending.empty();) {
        Element next = std::move(pending.back());
        pending.pop_back();
        const pugi::xml_node inner =
            next.node_.find_child([](pugi::xml_node child) { return child.type() == pugi::node_element; });
        if (!inner.empty() && std::ranges::count(containers, next.tag()) == 0)
            next.report(fmt::format("<{}> cannot hold <{}>.", next.tag(), inner.name()),
                        "Move or remove it.");
        if (next.tag() == "group")
            open(next.node_, next.attributes_);
        else if (std::ranges::find(allowed, next.tag()) != allowed.end())
            found.push_back(std::move(next));
        else
            next.report(fmt::format("<{}> does not belong in <{}>.", next.tag(), tag()),
                        suggestOr(next.tag(), allowed, "Move or remove it."));
    }
    return found;
}

std::string Element::take(const std::string& name, const std::string& otherwise) {
    asked_.push_back(name);
    const auto taken = attributes_.extract(name);
    return taken && !taken.mapped().empty() ? taken.mapped() : otherwise;
}

std::string Element::require(const std::string& name) {
    std::string value = take(name);
    if (value.empty())
        report(fmt::format("<{}> has no \"{}\".", tag(), name), fmt::format("Add {}=\"...\".", name));
    return value;
}

int Element::integer(const std::string& name, std::optional<int> otherwise, int least, int most) {
    const std::string value = otherwise ? take(name) : require(name);
    const auto number = sdk::parseInteger(value);
    if (number && *number >= least && *number <= most)
        return *number;
    if (!value.empty())
        report(fmt::format("\"{}\" cannot be \"{}\".", name, value),
               least == -largest ? "Use a whole number."
                                 : fmt::format("Use a whole number from {} to {}.", least, most));
    return otherwise.value_or(std::clamp(0, least, most));
}

bool Element::flag(const std::string& name) {
    return choice(name, {"no", "yes"}) == 1;
}

std::string Element::colour(const std::string& name, const std::string& otherwise) {
    std::string value = take(name, otherwise);
    const bool hexadecimal = value.starts_with('#') &&
                             (value.size() == 4 || value.size() == 7 || value.size() == 9) &&
                             value.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (!hexadecimal && value != "white" && value != "black" && value.find('{') == std::string::npos)
        report(fmt::format("\"{}\" is not a colour.", value), "Use #rrggbb, #aarrggbb, white or black.");
    return value;
}

std::vector<std::string> Element::distinctWords(const std::string& name) {
    std::vector<std::string> words = splitWords(take(name));
    if (std::set(words.begin(), words.end()).size() != words.size())
        report(fmt::format("\"{}\" has a word twice.", name), "Remove one.");
    return words;
}

std::size_t Element::choice(const std::string& name, const std::vector<std::string>& choices) {
    const std::string value = take(name, choices.front());
    if (const auto found = std::ranges::find(choices, value); found != choices.end())
        return static_cast<std::size_t>(found - choices.begin());
    report(fmt::format("\"{}\" cannot be \"{}\".", name, value), suggestOr(value, choices, "Correct it."));
    return 0;
}

void Element::finish(const std::vector<std::string>& alsoKnown, const std::string& remedy) const {
    for (const auto& [name, value] : attributes_) {
        std::vector<std::string> known = asked_;
        known.insert(known.end(), alsoKnown.begin(), alsoKnown.end());
        const std::string hint = suggest(name, known);
        report(fmt::format("<{}> has an unknown attribute \"{}\".", tag(), name),
               hint.ends_with('?') ? hint : remedy);
    }
}

void Element::report(std::string message, std::string remedy) const {
    file_->problems().insert({origin(), std::move(message), std::move(remedy)});
}

std::optional<Element> XmlFiles::open(const std::string& path, std::string_view rootTag,
                                      const Origin& wantedAt) {
    constexpr std::size_t mostFiles = 1000;
    const auto refuse = [&](const Origin& origin, std::string message, std::string remedy) {
        problems_->insert({origin, std::move(message), std::move(remedy)});
        complete_ = false;
        return std::nullopt;
    };
    if (sources_.contains(path))
        return refuse(wantedAt, fmt::format("\"{}\" is included twice.", path), "Remove one <include>.");
    if (sources_.size() == mostFiles)
        return refuse(wantedAt, "The module has too many XML files.", fmt::format("Keep to {}.", mostFiles));
    const auto bytes = (*files_)(path);
    if (!bytes)
        return refuse(wantedAt, fmt::format("\"{}\" is not in the module.", path),
                      "Put it in the module's folder, or correct the name.");

    const XmlFile& file = parsed_.emplace_back(path, sources_[path] = normaliseText(*bytes), *problems_);
    if (file.root().empty()) {
        complete_ = false;
        return std::nullopt;
    }
    if (file.root().name() != rootTag)
        return refuse(file.originOf(file.root()),
                      fmt::format("The outermost element is <{}>.", file.root().name()),
                      fmt::format("Make it <{}>.", rootTag));
    return Element(file, file.root());
}

// NOLINTNEXTLINE(misc-no-recursion): each file is included once at most
std::vector<Element> XmlFiles::gather(const Element& parent, const std::vector<std::string>& allowed) {
    std::vector<std::string> tags{"include"};
    tags.insert(tags.end(), allowed.begin(), allowed.end());
    std::vector<Element> found;
    for (Element& child : parent.children(tags)) {
        if (child.tag() != "include") {
            found.push_back(std::move(child));
        } else if (const auto part = open(child.require("file"), "part", child.origin())) {
            child.finish();
            part->finish();
            std::ranges::move(gather(*part, allowed), std::back_inserter(found));
        }
    }
    return found;
}

std::string suggestOr(std::string_view word, const std::vector<std::string>& known,
                      const std::string& otherwise) {
    const std::string hint = suggest(word, known);
    return hint.empty() ? otherwise : hint;
}

} // namespace sandtable
