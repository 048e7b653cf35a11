#include "reading.hpp"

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
        : files_(files, problems_), reading_(files, pictures, problems_) {}

    std::shared_ptr<const Module> load() {
        if (auto root = files_.open("module.xml", "module", {"module.xml", 1}); root && knowsFormat(*root)) {
            gather(*root);
            // A file that could not be read would make everything in it look unknown.
            if (files_.complete())
                readAll(*root);
        }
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

    void gather(const Element& root) {
        std::vector<std::string> allowed{"description"};
        for (const Section& section : sections)
            allowed.emplace_back(section.tag);
        elements_ = files_.gather(root, allowed);
        for (const Element& element : elements_)
            if (element.tag() == "description")
                reading_.module.description = element.text();
        reading_.module.sources = files_.sources();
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

std::shared_ptr<const Module> loadModule(const ModuleFiles& files, Pictures pictures) {
    return Loader(files, pictures).load();
}

} // namespace sandtable
