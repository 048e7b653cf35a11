#pragma once

#include "module/loader.hpp"

#include <pugixml.hpp>

#include <deque>
#include <limits>
#include <set>

namespace sandtable {

/// Ordered by file and line, and each told once.
using Problems = std::set<Problem>;
/// Throws BrokenModule once there are too many, since each can take long to put in words.
void note(Problems& problems, Problem problem);

/// Roughly, in memory.
template <class Map>
std::size_t roomTakenBy(const Map& values) {
    constexpr std::size_t overhead = 100;
    std::size_t bytes = overhead;
    for (const auto& [name, value] : values)
        bytes += overhead + name.size() + value.size();
    return bytes;
}
/// For a module past limits::expandedBytes.
BrokenModule tooMuchShared(const Origin& origin);

class XmlFile {
public:
    /// Reports a syntax error, after which root() is null.
    XmlFile(std::string path, const std::string& text, Problems& problems);

    pugi::xml_node root() const { return document_.document_element(); }
    Origin originOf(pugi::xml_node node) const { return originAt(node.offset_debug()); }
    Problems& problems() const { return *problems_; }
    /// Where it declares entities, if it does.
    std::optional<Origin> entities() const;

private:
    Origin originAt(std::ptrdiff_t offset) const;

    std::string path_;
    std::vector<std::ptrdiff_t> lineEnds_;
    pugi::xml_document document_;
    Problems* problems_;
};

/// An element being read. Each attribute is taken once, so what is left over is known to be a mistake. A bad
/// value is reported and replaced by the default, so that one pass finds every problem.
class Element {
public:
    using Attributes = std::map<std::string, std::string, std::less<>>;

    Element(const XmlFile& file, pugi::xml_node node, Attributes inherited = {});

    std::string_view tag() const { return node_.name(); }
    /// Of its latest amendment, if it has any.
    Origin origin() const;
    /// With runs of white space made single.
    std::string text() const;
    /// Looks through <group>s, whose attributes their members inherit. Reports other tags.
    std::vector<Element> children(const std::vector<std::string>& allowed) const;

    /// Lays a variant's element over this one: its attributes, its text and its children.
    void amend(const Element& change);
    /// Empty if it is absent or has been taken.
    std::string_view peek(std::string_view name) const;
    void set(const std::string& name, std::string value) { attributes_[name] = std::move(value); }

    bool has(std::string_view name) const { return attributes_.contains(name); }
    std::string take(const std::string& name, const std::string& otherwise = "");
    std::string require(const std::string& name);
    int integer(const std::string& name, std::optional<int> otherwise, int least = -largest,
                int most = largest);
    /// A positive number that may have a fraction. 0 if it is absent.
    double length(const std::string& name, int most);
    bool flag(const std::string& name);
    std::string colour(const std::string& name, const std::string& otherwise);
    std::vector<std::string> distinctWords(const std::string& name);
    /// The position of the value among `choices`; the first is the default.
    std::size_t choice(const std::string& name, const std::vector<std::string>& choices);

    const Attributes& leftOver() const { return attributes_; }
    /// Reports each attribute not taken. `alsoKnown` helps to guess what was meant.
    void finish(const std::vector<std::string>& alsoKnown = {},
                const std::string& remedy = "Remove it.") const;

    void report(std::string message, std::string remedy) const;

private:
    static constexpr int largest = 1'000'000'000;

    struct Source {
        const XmlFile* file;
        pugi::xml_node node;
    };
    static std::vector<Element> childrenOf(const Source& parent, const std::vector<std::string>& allowed);

    const XmlFile* file_;
    pugi::xml_node node_;
    std::vector<Source> amendments_;
    Attributes attributes_;
    std::vector<std::string> asked_;
};

/// XML files that include one another. Its elements last as long as it does.
class XmlFiles {
public:
    XmlFiles(const ModuleFiles& files, Problems& problems, Reader reader = Reader::Direct)
        : files_(&files), problems_(&problems), reader_(reader) {}

    /// Nothing, with a report, if the file cannot be read.
    std::optional<Element> open(const std::string& path, std::string_view rootTag, const Origin& wantedAt);
    /// The children of `parent`, with those of each <include>d <part> in its place. `prefix` goes before the
    /// paths.
    std::vector<Element> gather(const Element& parent, const std::vector<std::string>& allowed,
                                const std::string& prefix = "");

    /// Adds a file of text to the sources. False, with a report, if it cannot be read.
    bool keep(const std::string& path, const Origin& wantedAt);

    /// Whether every file could be read.
    bool complete() const { return complete_; }
    const FileTexts& sources() const { return sources_; }

private:
    void refuse(const Origin& origin, std::string message, std::string remedy);

    const ModuleFiles* files_;
    Problems* problems_;
    Reader reader_;
    FileTexts sources_;
    std::size_t bytes_ = 0;
    std::vector<std::string> including_; ///< the files that are being gathered, the outermost first
    std::deque<XmlFile> parsed_;
    bool complete_ = true;
};

/// The suggestion if there is one.
std::string suggestOr(std::string_view word, const std::vector<std::string>& known,
                      const std::string& otherwise);

} // namespace sandtable
