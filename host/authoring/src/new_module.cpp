#include "authoring/new_module.hpp"

#include "counters_xml.hpp"
#include "grid_fit.hpp"
#include "module/limits.hpp"
#include "module/loader.hpp"
#include "module/new_folder.hpp"
#include "platform/system.hpp"
#include "sandtable/module.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr auto schemaFile = "module.xsd";

std::pair<int, int> columnsAndRows(const std::string& text, const char* usage) {
    const std::size_t cross = text.find_first_of("xX*");
    const int columns = sdk::parseInteger(text.substr(0, cross)).value_or(0);
    const int rows = cross != std::string::npos ? sdk::parseInteger(text.substr(cross + 1)).value_or(0) : 0;
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > limits::gridSide)
        throw Error("Give {}, with 1 to {} columns and rows.", usage, limits::gridSide);
    return {columns, rows};
}

class Draft {
public:
    Draft(const NewModule& wanted, const PictureTools& pictures)
        : wanted_(wanted), pictures_(pictures), counters_(pictures, files_) {}

    FileTexts write(const std::string& id) {
        Tag module{"module", {{"format", "1"}, {"id", id}, {"name", wanted_.name}, {"version", "1"}}};
        if (const fs::path schema = platform::installationFolder() / "share/sandtable" / schemaFile;
            fs::exists(schema)) {
            files_[schemaFile] = readFile(schema);
            module.attributes.insert(module.attributes.end(),
                                     {{"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance"},
                                      {"xsi:noNamespaceSchemaLocation", schemaFile}});
        }
        readCounters();
        module.children = seats();
        module.children.push_back(Tag{"include", {{"file", "counters.xml"}}}.write());
        addBoard(module);
        module.children.push_back(Tag{"pool", {{"id", "eliminated"}}}.write());
        module.children.push_back(
            Tag{"track", {{"id", "turn"}, {"least", "1"}, {"advances", "yes"}, {"clears-moved", "yes"}}}
                .write());
        module.children.push_back(Tag{"dice", {{"id", "die"}, {"name", "a die"}}}.write());
        module.children.push_back(
            Tag{"dice", {{"id", "two-dice"}, {"name", "two dice"}, {"count", "2"}}}.write());
        module.children.push_back(scenario(id).write());
        files_["counters.xml"] =
            countersPart(counters_, wanted_.counterSize > 0 ? wanted_.counterSize : counterSize_).document();
        files_["module.xml"] = module.document();
        return std::move(files_);
    }

private:
    void readCounters() {
        std::size_t sheets = 0;
        for (const std::string& given : wanted_.counters) {
            const std::size_t equals = fs::exists(given) ? std::string::npos : given.find('=');
            const std::string side = equals != std::string::npos ? given.substr(0, equals) : "";
            const fs::path file = given.substr(equals + 1);
            if (pictureFormatOf(file).empty()) {
                counters_.readSpreadsheet(file, side);
                continue;
            }
            const auto [columns, rows] =
                columnsAndRows(wanted_.sheet, "the counters' layout as in --sheet 10x6");
            counters_.readSheet(file, sheets < wanted_.backs.size() ? wanted_.backs[sheets] : "",
                                {columns, rows, wanted_.margin, wanted_.gutter}, side);
            ++sheets;
        }
        if (!wanted_.backs.empty() && wanted_.backs.size() != sheets)
            throw Error("There are {} sheets of backs for {} of fronts. Give one for each, or none.",
                        wanted_.backs.size(), sheets);
    }

    std::vector<std::string> seats() const {
        constexpr std::array colours{"#a8322a", "#2c5aa0", "#2f6b3a", "#8a5a12",
                                     "#6a3d8f", "#1f6f78", "#4d4d4d"};
        std::vector<std::string> sides = wanted_.sides;
        for (const CounterList::Counter& counter : counters_.counters())
            sides.push_back(counter.side);
        if (std::ranges::all_of(sides, &std::string::empty))
            sides = {"Red", "Blue"};
        std::set<std::string> ids{""};
        std::vector<std::string> tags;
        for (const std::string& side : sides)
            if (ids.insert(seatFor(side)).second)
                tags.push_back(Tag{"seat",
                                   {{"id", seatFor(side)},
                                    {"name", side},
                                    {"colour", colours.at(tags.size() % colours.size())}}}
                                   .write());
        return tags;
    }

    /// With no map, the board is made to fit the grid.
    Grid layGrid(PictureSize& size) const {
        constexpr double usualSpacing = 90;
        const std::size_t colon = wanted_.grid.find(':');
        const auto [columns, rows] =
            columnsAndRows(wanted_.grid.substr(colon + 1), "the grid as in --grid hex:30x20");
        Grid grid = gridOf(colon != std::string::npos ? wanted_.grid.substr(0, colon) : "hex", columns, rows);
        grid.spacing = usualSpacing;
        const Grid::Offset edge{grid.shape == Grid::Shape::FlatHex ? 2.0 / 3 : 0.5,
                                grid.shape == Grid::Shape::PointedHex ? 2.0 / 3 : 0.5};
        const Grid::Offset steps = grid.stepsTo({columns - 1, rows - 1});
        // With an odd number of lines, it is the last but one that reaches furthest.
        const Grid::Offset reach{std::max(steps.x, grid.stepsTo({columns - 1, 1}).x) + (2 * edge.x),
                                 std::max(steps.y, grid.stepsTo({1, rows - 1}).y) + (2 * edge.y)};
        const auto pixels = [](double length) { return static_cast<int>(std::lround(length)); };
        if (wanted_.map.empty())
            size = {pixels(reach.x * grid.stride().x), pixels(reach.y * grid.stride().y)};
        const Grid::Offset stride{size.width / reach.x, size.height / reach.y};
        fitBetween(grid, {pixels(edge.x * stride.x), pixels(edge.y * stride.y)},
                   {pixels((edge.x + steps.x) * stride.x), pixels((edge.y + steps.y) * stride.y)});
        return grid;
    }

    void addBoard(Tag& module) {
        PictureSize size{2000, 1400};
        std::string image;
        if (!wanted_.map.empty()) {
            size = pictures_.measure(wanted_.map);
            if (pictureFormatOf(wanted_.map).empty())
                throw Error("The map must be a PNG, JPEG or SVG: {}", wanted_.map);
            files_[image = "map." + pictureFormatOf(wanted_.map)] = readFile(wanted_.map);
        }
        counterSize_ = std::max(20, size.width / 36);
        std::vector<std::string> parts;
        if (!wanted_.grid.empty()) {
            const Grid grid = layGrid(size);
            counterSize_ = std::max(8, static_cast<int>(grid.spacing * 0.64));
            module.children.push_back(cellType("cell", grid).write());
            Tag tag = tagOf(grid);
            tag.attributes.emplace_back("type", "cell");
            parts.push_back(tag.write());
            digits_ = grid.number({}).size();
        }
        module.children.push_back(Tag{"board",
                                      {{"id", "map"},
                                       {"width", std::to_string(size.width)},
                                       {"height", std::to_string(size.height)},
                                       {"image", image},
                                       {"free-surface", "yes"}},
                                      "",
                                      parts}
                                      .write());
    }

    Tag scenario(const std::string& id) const {
        Tag tag{"scenario", {{"id", id}, {"name", "The game"}}};
        for (const CounterList::Counter& counter : counters_.counters()) {
            if (!counter.start.empty() && wanted_.grid.empty())
                throw Error("{} starts at {}, but the map has no grid. Add --grid, or leave that column out.",
                            counter.name, counter.start);
            // A spreadsheet drops the leading zero of a hex's number.
            std::string at = counter.start;
            if (sdk::parseInteger(at) && at.size() < digits_)
                at.insert(0, digits_ - at.size(), '0');
            if (!at.empty())
                tag.children.push_back(Tag{"place", {{"at", at}, {"pieces", counter.id}}}.write());
        }
        return tag;
    }

    const NewModule& wanted_;
    const PictureTools& pictures_;
    FileTexts files_;
    CounterList counters_;
    int counterSize_ = 0;
    std::size_t digits_ = 0; ///< of a cell's number
};

} // namespace

void createModule(const NewModule& wanted, const PictureTools& pictures) {
    NewFolder made(wanted.folder);
    const FileTexts files =
        Draft(wanted, pictures).write(idFromName(made.path().filename().string(), "game"));
    try {
        loadModule(filesInMemory(files));
    } catch (const BrokenModule& broken) {
        throw Error("No module was made. {} {}", broken.problems().front().message,
                    broken.problems().front().remedy);
    }
    made.complete(files);
    made.keep();
}

} // namespace sandtable
