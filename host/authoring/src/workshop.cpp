#include "authoring/workshop.hpp"

#include "grid_fit.hpp"
#include "module/loader.hpp"
#include "setup_steps.hpp"
#include "table/json_values.hpp"
#include "xml_text.hpp"

namespace sandtable {
namespace {

namespace fs = std::filesystem;

Tag spaceType(int size) {
    const auto part = [&](int percent) { return std::to_string(size * percent / 100); };
    return {"type",
            {{"id", "space"}, {"width", part(100)}, {"height", part(100)}},
            "",
            {Tag{"layer",
                 {{"shape", "ellipse"}, {"fill", "#60ffffff"}, {"stroke", "black"}, {"stroke-width", "2"}}}
                 .write(),
             Tag{"layer",
                 {{"text", "{name}"},
                  {"y", part(68)},
                  {"width", part(300)},
                  {"size", part(28)},
                  {"bold", "yes"},
                  {"halo", "white"}}}
                 .write()}};
}

/// One change to one of a module's files. It starts from what is on the disk, which may be newer than the
/// game.
class Revision {
public:
    Revision(const Session& game, const Json& request)
        : game_(game),
          request_(request),
          files_(game.library().filesOf(game.journal().header().moduleLocation)),
          module_(loadModule(files_)) {}

    void addSpace() {
        const std::string name = joinWords(splitWords(textField(request_, "name")));
        std::string id = idFromName(name, "space");
        for (int copy = 2; module_->places.find(id) != PlaceId::None; ++copy)
            id = fmt::format("{}-{}", idFromName(name, "space"), copy);
        const std::string type = typeOr("space", spaceType(std::max(20, board().width / 30)));
        Tag space{"space", {{"id", id}, {"name", name}, {"type", type}}};
        std::ranges::copy(position(), std::back_inserter(space.attributes));
        xml().append(boardElement(), space.write());
    }

    void moveSpace() {
        const Place& place = module_->places[module_->places.require(textField(request_, "place"))];
        if (place.board == BoardId::None || !place.outline.empty())
            throw Error("{} is not placed by a point. Align its grid, or change its outline in the XML.",
                        place.name);
        const pugi::xml_node element =
            XmlText::find(open(place).root(), {"space", "box", "pool", "deck", "cup"}, place.id);
        xml().set(element, position());
    }

    /// Two places that are linked already are parted.
    void toggleLink() {
        const std::string from = module_->places[module_->places.require(textField(request_, "from"))].id;
        const std::string to = module_->places[module_->places.require(textField(request_, "to"))].id;
        if (!unlink(from, to) && !unlink(to, from))
            xml().append(
                boardElement(),
                Tag{"link", {{"from", from}, {"to", to}, {"type", textField(request_, "type", "")}}}.write());
    }

    void alignGrid() {
        Grid grid = gridOf(textField(request_, "shape"), integerField(request_, "columns"),
                           integerField(request_, "rows"));
        grid.firstLineIndented = textField(request_, "indent", "even") == "odd";
        const auto pointAt = [&](const char* key) {
            return Point{integerField(field(request_, key), "x"), integerField(field(request_, key), "y")};
        };
        fitBetween(grid, pointAt("first"), pointAt("last"));
        Tag tag = tagOf(grid);
        if (!gridElement().empty() && gridElement().name() != tag.name) {
            xml().rename(gridElement(), tag.name);
            xml().set(gridElement(), {{"slant", ""}, {"diagonals", ""}});
        }
        if (const pugi::xml_node present = gridElement()) {
            xml().set(present, tag.attributes);
            return resizeCells(grid);
        }
        tag.attributes.emplace_back("type", typeOr("cell", cellType("cell", grid)));
        xml().append(boardElement(), tag.write());
    }

    /// The attributes of the board's first grid, and its "tag". Null if it has none.
    Json describeGrid() {
        Json grid;
        if (const pugi::xml_node element = gridElement()) {
            grid["tag"] = element.name();
            for (const pugi::xml_attribute attribute : element.attributes())
                grid[attribute.name()] = attribute.value();
        }
        return grid;
    }

    void keepSetup() {
        const Scenario& scenario =
            module_->scenarios[module_->scenarios.require(game_.journal().header().scenario)];
        const auto element = [&] { return XmlText::find(open(scenario).root(), {"scenario"}, scenario.id); };
        open(scenario).clear(element(), {"place", "create", "set", "group", "drop"});
        xml().set(element(), {{"setup", ""}});
        if (baseHas(scenario)) {
            xml().blank(element(), "setup");
            xml().append(element(), Tag{"drop", {{"place", "*"}, {"create", "*"}, {"set", "*"}}}.write());
        }
        if (const std::vector<std::string> steps = stepsLeadingTo(game_.table()); !steps.empty())
            xml().append(element(), joinWords(steps, "\n"));
    }

    /// The file and its new bytes, once they are known to load.
    std::pair<std::string, std::string> result() {
        std::string text = xml().text();
        // It is written as UTF-8, whatever it was.
        if (text.starts_with("<?xml"))
            text.replace(0, text.find("?>"), R"(<?xml version="1.0" encoding="UTF-8")");
        try {
            loadModule([&](const std::string& path) { return path == path_ ? text : files_(path); });
        } catch (const BrokenModule& broken) {
            throw Error("That would break the module, so nothing was changed. {} {}",
                        broken.problems().front().message, broken.problems().front().remedy);
        }
        std::string bytes;
        const bool windows = files_(path_).value_or("").find('\r') != std::string::npos;
        for (const char letter : text)
            bytes.append(letter == '\n' && windows ? "\r" : "") += letter;
        return {path_, bytes};
    }

private:
    const Board& board() const {
        return module_->boards[module_->boards.require(textField(request_, "board"))];
    }
    pugi::xml_node boardElement() { return XmlText::find(open(board()).root(), {"board"}, board().id); }
    pugi::xml_node gridElement() { return XmlText::find(boardElement(), {"hex-grid", "square-grid"}); }
    bool baseHas(const Scenario& scenario) const {
        const auto base = [&](const std::string& path) {
            return files_(basePrefix(module_->extends) + path);
        };
        return !module_->extends.empty() && loadModule(base)->scenarios.find(scenario.id) != ScenarioId::None;
    }
    TagAttributes position() const {
        return {{"x", std::to_string(integerField(request_, "x"))},
                {"y", std::to_string(integerField(request_, "y"))}};
    }

    XmlText& open(const Thing& thing) {
        if (!module_->extends.empty() && thing.origin.file.starts_with(basePrefix(module_->extends)))
            throw Error("{} is stated only in \"{}\". Name it in this variant first, as an empty element "
                        "with its id.",
                        thing.name, module_->extends);
        if (!xml_)
            xml_.emplace(module_->sources.at(path_ = thing.origin.file));
        return *xml_;
    }
    XmlText& xml() { return xml_ ? *xml_ : open(board()); }

    /// The request's type, or else the one of this id, which is declared if it has to be.
    std::string typeOr(const std::string& id, const Tag& declaration) {
        if (!hasField(request_, "type") && module_->types.find(id) == TypeId::None)
            xml().insertBefore(boardElement(), declaration.write());
        return textField(request_, "type", id);
    }

    /// Only the type that these tools declared: the author's own is left alone.
    void resizeCells(const Grid& grid) {
        const auto type = [&] { return XmlText::find(xml().root(), {"type"}, "cell"); };
        if (type().empty() || gridElement().attribute("type").value() != std::string_view("cell"))
            return;
        xml().set(type(), cellSize(grid));
        if (const pugi::xml_node number = type().find_child_by_attribute("layer", "text", "{name}"))
            xml().set(number, numberSize(grid));
    }

    bool unlink(const std::string& from, const std::string& to) {
        std::vector<std::string> others;
        const pugi::xml_node link = boardElement().find_node([&](pugi::xml_node node) {
            others = splitWords(node.attribute("to").value());
            return node.attribute("from").value() == from && std::erase(others, to) > 0;
        });
        if (link.empty())
            return false;
        others.empty() ? xml().remove(link) : xml().set(link, {{"to", joinWords(others)}});
        return true;
    }

    const Session& game_;
    const Json& request_;
    ModuleFiles files_;
    std::shared_ptr<const Module> module_;
    std::string path_;
    std::optional<XmlText> xml_;
};

/// Writes revisions, and can take them back.
class Workshop {
public:
    Json operator()(Session& game, const Json& request) {
        static const std::map<std::string, void (Revision::*)()> tools{{"space", &Revision::addSpace},
                                                                       {"move", &Revision::moveSpace},
                                                                       {"link", &Revision::toggleLink},
                                                                       {"grid", &Revision::alignGrid},
                                                                       {"setup", &Revision::keepSetup}};
        const std::string wanted = textField(request, "do");
        if (wanted == "undo")
            return undo();
        if (wanted == "describe")
            return {{"grid", Revision(game, request).describeGrid()}};
        if (!tools.contains(wanted))
            throw Error(
                "An author cannot \"{}\". Use one of: describe, grid, link, move, setup, space, undo.",
                wanted);
        fs::path folder = game.journal().header().moduleLocation;
        if (folder.filename() == "module.xml")
            folder = folder.parent_path();
        if (!fs::is_directory(folder))
            throw Error("{} is an archive. Unpack it, and edit the folder.", folder.string());

        Revision revision(game, request);
        (revision.*tools.at(wanted))();
        const auto [path, bytes] = revision.result();
        Written written{folder / path, readFile(folder / path), bytes};
        writeFile(written.file, bytes);
        return {{"file", history_.emplace_back(std::move(written)).file.string()}};
    }

private:
    struct Written {
        fs::path file;
        std::string before;
        std::string after;
    };

    Json undo() {
        if (history_.empty())
            throw Error("No change to the module is left to take back.");
        const Written last = history_.back();
        if (readFile(last.file) != last.after)
            throw Error("{} has been saved since, so the change must be taken back there.",
                        last.file.string());
        writeFile(last.file, last.before);
        history_.pop_back();
        return {{"file", last.file.string()}};
    }

    std::vector<Written> history_;
};

} // namespace

void addWorkshop(Protocol& protocol) {
    protocol.add("author", Workshop());
}

} // namespace sandtable
