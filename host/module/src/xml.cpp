#include "xml.hpp"

#include "module/limits.hpp"
#include "sandtable/module.hpp"
#include "variant.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

namespace sandtable {

XmlFile::XmlFile(std::string path, const std::string& text, Problems& problems)
    : path_(std::move(path)), problems_(&problems) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        lineEnds_.push_back(static_cast<std::ptrdiff_t>(at));
    const auto parsed = document_.load_buffer(text.data(), text.size(),
                                              pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
    if (!parsed) {
        problems.insert({originAt(parsed.offset),
                         fmt::format("The XML is not well formed: {}.", parsed.description()),
                         "Close every tag and put every value in straight quotes."});
        document_.reset();
    }
}

std::optional<Origin> XmlFile::entities() const {
    for (const pugi::xml_node node : document_.children())
        if (node.type() == pugi::node_doctype &&
            std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos)
            return originOf(node);
    return std::nullopt;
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

Origin Element::origin() const {
    return amendments_.empty() ? file_->originOf(node_)
                               : amendments_.back().file->originOf(amendments_.back().node);
}

std::string Element::text() const {
    const auto textOf = [](pugi::xml_node node) {
        std::string all;
        for (const pugi::xml_node part : node.children())
            all += part.value();
        return joinWords(splitWords(all));
    };
    for (const Source& change : std::views::reverse(amendments_))
        if (std::string text = textOf(change.node); !text.empty())
            return text;
    return textOf(node_);
}

void Element::amend(const Element& change) {
    amendments_.push_back({change.file_, change.node_});
    for (const auto& [name, value] : change.attributes_)
        if (value.empty())
            attributes_.erase(name);
        else
            attributes_[name] = value;
}

std::string_view Element::peek(std::string_view name) const {
    const auto found = attributes_.find(name);
    return found != attributes_.end() ? std::string_view(found->second) : std::string_view();
}

BrokenModule tooMuchShared(const Origin& origin) {
    return BrokenModule({{origin,
                          fmt::format("Written out in full, the module would take more than {} MB.",
                                      limits::expandedBytes / limits::megabyte),
                          "Share less through groups, types and set-ups."}});
}

std::vector<Element> Element::children(const std::vector<std::string>& allowed) const {
    std::vector<Element> found = childrenOf({file_, node_}, allowed);
    for (const Source& change : amendments_)
        layOver(found, childrenOf(change, withDrop(allowed)));
    return found;
}

std::vector<Element> Element::childrenOf(const Source& parent, const std::vector<std::string>& allowed) {
    static constexpr auto containers =
        std::to_array<std::string_view>({"group", "type", "board", "hex-grid", "square-grid", "chart",
                                         "setup", "scenario", "article", "chronology", "date"});
    std::vector<Element> found;
    std::vector<Element> pending; // a stack, not recursion: groups may nest to any depth
    std::size_t copied = 0;
    const auto open = [&](pugi::xml_node holder, const Attributes& inherited) {
        for (pugi::xml_node child = holder.last_child(); !child.empty(); child = child.previous_sibling()) {
            if (child.type() != pugi::node_element)
                continue;
            pending.emplace_back(*parent.file, child, inherited);
            copied += roomTakenBy(inherited);
            if (copied > limits::expandedBytes)
                throw tooMuchShared(pending.back().origin());
        }
    };
    for (open(parent.node, {}); !pending.empty();) {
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
            next.report(fmt::format("<{}> does not belong in <{}>.", next.tag(), parent.node.name()),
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

double Element::length(const std::string& name, int most) {
    std::string value = take(name);
    std::ranges::replace(value, ',', '.');
    double number = 0;
    const char* const last = std::to_address(value.end());
    const auto [end, error] = std::from_chars(value.data() + (value.starts_with('+') ? 1 : 0), last, number);
    if (error == std::errc{} && end == last && number > 0 && number <= most)
        return number;
    if (!value.empty())
        report(fmt::format("\"{}\" cannot be \"{}\".", name, value),
               fmt::format("Use a number above 0, up to {}.", most));
    return value.empty() ? 0 : 1;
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

void note(Problems& problems, Problem problem) {
    const Origin origin = problem.origin;
    problems.insert(std::move(problem));
    if (problems.size() < limits::problems)
        return;
    std::vector<Problem> all(problems.begin(), problems.end());
    all.push_back({origin, fmt::format("That makes {} errors, so the rest was not read.", limits::problems),
                   "Correct these first."});
    throw BrokenModule(std::move(all));
}

void Element::report(std::string message, std::string remedy) const {
    note(file_->problems(), {origin(), std::move(message), std::move(remedy)});
}

void XmlFiles::refuse(const Origin& origin, std::string message, std::string remedy) {
    problems_->insert({origin, std::move(message), std::move(remedy)});
    complete_ = false;
}

bool XmlFiles::keep(const std::string& path, const Origin& wantedAt) {
    const auto unless = [&](bool wrong, std::string message, std::string remedy) {
        if (wrong)
            refuse(wantedAt, std::move(message), std::move(remedy));
        return !wrong;
    };
    if (!unless(sources_.contains(path), fmt::format("\"{}\" is included twice.", path),
                "Remove one <include>.") ||
        !unless(sources_.size() == limits::xmlFiles, "The module has too many XML files.",
                fmt::format("Keep to {}.", limits::xmlFiles)))
        return false;
    const auto bytes = (*files_)(path);
    if (!bytes)
        return unless(true, fmt::format("\"{}\" is not in the module.", path),
                      "Put it in the module's folder, or correct the name.");
    bytes_ += bytes->size();
    if (!unless(bytes_ > limitFor(reader_, limits::xmlBytes),
                fmt::format("With \"{}\" the module has too much XML.", path),
                fmt::format("Keep to {} MB in all.", limits::xmlBytes / limits::megabyte)))
        return false;
    sources_[path] = normaliseText(*bytes);
    return true;
}

std::optional<Element> XmlFiles::open(const std::string& path, std::string_view rootTag,
                                      const Origin& wantedAt) {
    const auto nothing = [&](const Origin& origin, std::string message, std::string remedy) {
        refuse(origin, std::move(message), std::move(remedy));
        return std::nullopt;
    };
    const auto isSame = [&](const std::string& other) {
        return std::filesystem::path(other).lexically_normal() ==
               std::filesystem::path(path).lexically_normal();
    };
    if (const auto first = std::ranges::find_if(including_, isSame); first != including_.end())
        return nothing(wantedAt,
                       fmt::format("The includes go round in a circle: {}, {}.",
                                   joinWords({first, including_.end()}, ", "), path),
                       "Remove one <include>.");
    if (!keep(path, wantedAt))
        return std::nullopt;

    const XmlFile& file = parsed_.emplace_back(path, sources_[path], *problems_);
    if (file.root().empty()) {
        complete_ = false;
        return std::nullopt;
    }
    if (const auto origin = file.entities(); origin && reader_ == Reader::Direct)
        return nothing(
            *origin, "The file declares XML entities, which a module cannot use.",
            "Remove the <!DOCTYPE>. To share text or attributes, use <group>, a type or <include>.");
    if (file.root().name() != rootTag)
        return nothing(file.originOf(file.root()),
                       fmt::format("The outermost element is <{}>.", file.root().name()),
                       fmt::format("Make it <{}>.", rootTag));
    return Element(file, file.root());
}

// NOLINTNEXTLINE(misc-no-recursion): each file is included once at most
std::vector<Element> XmlFiles::gather(const Element& parent, const std::vector<std::string>& allowed,
                                      const std::string& prefix) {
    including_.push_back(parent.origin().file);
    std::vector<std::string> tags{"include"};
    tags.insert(tags.end(), allowed.begin(), allowed.end());
    std::vector<Element> found;
    for (Element& child : parent.children(tags)) {
        if (child.tag() != "include") {
            found.push_back(std::move(child));
        } else if (const auto part = open(prefix + child.require("file"), "part", child.origin())) {
            child.finish();
            part->finish();
            std::ranges::move(gather(*part, allowed, prefix), std::back_inserter(found));
        }
    }
    including_.pop_back();
    return found;
}

std::string suggestOr(std::string_view word, const std::vector<std::string>& known,
                      const std::string& otherwise) {
    const std::string hint = suggest(word, known);
    return hint.empty() ? otherwise : hint;
}

} // namespace sandtable
