#include "reading.hpp"
#include "variant.hpp"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

constexpr int newestFormat = 1;

struct Section {
    const char* tag;
    void (*read)(Reading&, Element&);
};

/// Each refers only to those before it, so files may give them in any order.
constexpr std::array<Section, 16> sections{{{"property", readProperty},
                                            {"seat", readSeat},
                                            {"type", readType},
                                            {"board", readBoard},
                                            {"deck", readPile},
                                            {"pool", readPile},
                                            {"hand", readPile},
                                            {"cup", readPile},
                                            {"piece", readPiece},
                                            {"track", readTrack},
                                            {"dice", readDice},
                                            {"chart", readChart},
                                            {"rule", readRule},
                                            {"option", readOption},
                                            {"setup", readSetup},
                                            {"scenario", readScenario}}};

constexpr auto scopeTags = std::to_array<std::string_view>({"automates", "sketches", "needs"});

/// After the module's own properties, which keep their positions.
void addMarks(Module& module) {
    using enum Property::Holds;
    const auto add = [&](const std::string& id, Property::Holds holds, bool onBack) {
        Property property{{"table." + id, nameFromId(id)}, holds};
        property.onBack = onBack;
        return module.properties.add(std::move(property));
    };
    module.marks = {.label = add("label", Text, false),
                    .moved = add("moved", Flag, true),
                    .trail = add("trail", Text, true),
                    .copyOf = add("copy-of", Text, false),
                    .notes = add("notes", Text, false),
                    .look = add("look", Text, false),
                    .backLook = add("back-look", Text, true)};
}

class Loader {
public:
    Loader(const ModuleFiles& files, Reader reader)
        : files_(files, problems_, reader), reading_(files, reader, problems_) {}

    std::shared_ptr<const Module> load() {
        // A file that could not be read would make everything in it look unknown.
        if (auto root = gather("", {"module.xml", 1}, 0); root && files_.complete())
            readAll(*root);
        if (!problems_.empty())
            throw BrokenModule({problems_.begin(), problems_.end()});
        return std::make_shared<const Module>(std::move(reading_.module));
    }

private:
    static bool knowsFormat(Element& root) {
        const int format = root.integer("format", {}, 1);
        if (format > newestFormat)
            root.report(fmt::format("The module is in format {}; this Sandtable reads up to {}.", format,
                                    newestFormat),
                        "Install a newer Sandtable.");
        return format <= newestFormat;
    }

    static std::vector<std::string> allowedTags() {
        std::vector<std::string> allowed{"description", "data", "unsupported", "warning"};
        allowed.insert(allowed.end(), scopeTags.begin(), scopeTags.end());
        for (const Section& section : sections)
            allowed.emplace_back(section.tag);
        return allowed;
    }

    /// Fills `elements_`, and returns the root with the attributes that it inherits.
    // NOLINTNEXTLINE(misc-no-recursion): as deep as limits::variants
    std::optional<Element> gather(const std::string& prefix, const Origin& wantedAt, std::size_t depth) {
        std::optional<Element> root = files_.open(prefix + "module.xml", "module", wantedAt);
        if (!root || !knowsFormat(*root))
            return std::nullopt;
        const std::string baseId = root->take("extends");
        if (baseId.empty()) {
            elements_ = files_.gather(*root, allowedTags(), prefix);
            return root;
        }
        if (depth == limits::variants) {
            root->report("Too many variants extend one another.",
                         fmt::format("Keep to {}.", limits::variants));
            return std::nullopt;
        }
        std::optional<Element> base = gather(prefix + basePrefix(baseId), root->origin(), depth + 1);
        if (!base)
            return std::nullopt;
        const std::vector<Element> changes = files_.gather(*root, withDrop(allowedTags()), prefix);
        for (const Element& change : changes)
            if (change.tag() == "drop")
                std::ranges::copy(splitWords(change.peek("piece")),
                                  std::inserter(reading_.droppedPieces, reading_.droppedPieces.end()));
        layOver(elements_, changes);
        reading_.module.extends = baseId;
        if (root->peek("id") != base->peek("id"))
            base->take("name");
        base->take("id");
        base->amend(*root);
        return base;
    }

    void readData(Element& element) {
        const std::string id = element.require("id");
        const std::string path = element.require("file");
        element.finish();
        if (!path.empty() && files_.keep(path, element.origin()))
            reading_.module.dataFiles[id] = path;
    }

    void readAll(Element& root) {
        Module& module = reading_.module;
        for (Element& element : elements_)
            if (element.tag() == "description")
                module.description = element.text();
            else if (element.tag() == "data")
                readData(element);
            else if (element.tag() == "unsupported")
                module.unsupported.push_back(element.text());
            else if (element.tag() == "warning")
                module.warnings.push_back(element.text());
            else if (std::ranges::count(scopeTags, element.tag()) > 0)
                module.scope[std::string(element.tag())] = element.text();
        module.sources = files_.sources();
        for (const Section& section : sections)
            for (Element& element : elements_)
                if (element.tag() == section.tag)
                    section.read(reading_, element);

        Reading::identify(root, module);
        module.version = root.take("version");
        module.plugin = root.take("plugin");
        if (!module.plugin.empty() && !isValidId(module.plugin))
            root.report(fmt::format("\"{}\" cannot be a plugin's id.", module.plugin),
                        "Name the plugin, not its file.");
        module.partial = reading_.flagUnlessProperty(root, "partial");
        reading_.readFacts(root, module);
        addMarks(module);
        reading_.checkExpected();
        if (module.seats.size() == 0)
            root.report("The module has no seat.", "Add <seat id=\"...\"/> for each side.");
        if (module.scenarios.size() == 0)
            root.report("The module has no scenario.", "Add <scenario id=\"...\"/>.");
    }

    Problems problems_;
    XmlFiles files_;
    Reading reading_;
    std::vector<Element> elements_;
};

std::string describeAll(const std::vector<Problem>& problems) {
    std::vector<std::string> lines;
    std::ranges::transform(problems, std::back_inserter(lines), &Problem::describe);
    return joinWords(lines, "\n");
}

} // namespace

std::string Problem::describe() const {
    return fmt::format("{}:{}: {} {}", origin.file, origin.line, message, remedy);
}

BrokenModule::BrokenModule(std::vector<Problem> problems)
    : Error("{}", describeAll(problems)),
      problems_(std::make_shared<const std::vector<Problem>>(std::move(problems))) {}

std::shared_ptr<const Module> loadModule(const ModuleFiles& files, Reader reader) {
    return Loader(files, reader).load();
}

} // namespace sandtable
