#include "reading.hpp"

#include <algorithm>
#include <array>
#include <deque>

namespace sandtable {
namespace {

constexpr int newestFormat = 1;
constexpr std::size_t mostFiles = 1000;

struct Section {
    const char* tag;
    void (*read)(Reading&, Element&);
};

/// Each refers only to those before it, so files may give them in any order.
constexpr std::array<Section, 14> sections{{{"property", readProperty},
                                            {"seat", readSeat},
                                            {"type", readType},
                                            {"board", readBoard},
                                            {"deck", readPile},
                                            {"pool", readPile},
                                            {"hand", readPile},
                                            {"piece", readPiece},
                                            {"track", readTrack},
                                            {"chart", readChart},
                                            {"rule", readRule},
                                            {"option", readOption},
                                            {"setup", readSetup},
                                            {"scenario", readScenario}}};

class Loader {
public:
    Loader(const ModuleFiles& files, Pictures pictures)
        : files_(&files), reading_(files, pictures, problems_) {}

    std::shared_ptr<const Module> load() {
        if (auto root = open("module.xml", "module", {"module.xml", 1}); root && knowsFormat(*root)) {
            gather(*root);
            // A file that could not be read would make everything in it look unknown.
            if (complete_)
                readAll(*root);
        }
        if (!problems_.empty())
            throw BrokenModule({problems_.begin(), problems_.end()});
        return std::make_shared<const Module>(std::move(reading_.module));
    }

private:
    std::optional<Element> open(const std::string& path, std::string_view rootTag, const Origin& wantedAt) {
        const auto refuse = [&](const Origin& origin, std::string message, std::string remedy) {
            problems_.insert({origin, std::move(message), std::move(remedy)});
            complete_ = false;
            return std::nullopt;
        };
        FileTexts& sources = reading_.module.sources;
        if (sources.contains(path))
            return refuse(wantedAt, fmt::format("\"{}\" is included twice.", path), "Remove one <include>.");
        if (sources.size() == mostFiles)
            return refuse(wantedAt, "The module has too many XML files.",
                          fmt::format("Keep to {}.", mostFiles));
        const auto bytes = (*files_)(path);
        if (!bytes)
            return refuse(wantedAt, fmt::format("\"{}\" is not in the module.", path),
                          "Put it in the module's folder, or correct the name.");

        const XmlFile& file = parsed_.emplace_back(path, sources[path] = normaliseText(*bytes), problems_);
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

    static bool knowsFormat(Element& root) {
        const int format = root.integer("format", {}, 1);
        if (format > newestFormat)
            root.report(fmt::format("The module is in format {}; this Sandtable reads up to {}.", format,
                                    newestFormat),
                        "Install a newer Sandtable.");
        return format <= newestFormat;
    }

    void gather(const Element& parent) { // NOLINT(misc-no-recursion): each file is included once at most
        std::vector<std::string> allowed{"include", "description"};
        for (const Section& section : sections)
            allowed.emplace_back(section.tag);
        for (Element& child : parent.children(allowed)) {
            if (child.tag() == "description") {
                reading_.module.description = child.text();
            } else if (child.tag() != "include") {
                elements_.push_back(std::move(child));
            } else if (const auto part = open(child.require("file"), "part", child.origin())) {
                child.finish();
                part->finish();
                gather(*part);
            }
        }
    }

    void readAll(Element& root) {
        for (const Section& section : sections)
            for (Element& element : elements_)
                if (element.tag() == section.tag)
                    section.read(reading_, element);

        Module& module = reading_.module;
        Reading::identify(root, module);
        module.version = root.take("version");
        module.plugin = root.take("plugin");
        if (!module.plugin.empty() && !isValidId(module.plugin))
            root.report(fmt::format("\"{}\" cannot be a plugin's id.", module.plugin),
                        "Name the plugin, not its file.");
        reading_.readFacts(root, module);
        reading_.checkExpected();
        if (module.seats.size() == 0)
            root.report("The module has no seat.", "Add <seat id=\"...\"/> for each side.");
        if (module.scenarios.size() == 0)
            root.report("The module has no scenario.", "Add <scenario id=\"...\"/>.");
    }

    const ModuleFiles* files_;
    Problems problems_;
    Reading reading_;
    std::deque<XmlFile> parsed_;
    std::vector<Element> elements_;
    bool complete_ = true;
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

std::shared_ptr<const Module> loadModule(const ModuleFiles& files, Pictures pictures) {
    return Loader(files, pictures).load();
}

} // namespace sandtable
