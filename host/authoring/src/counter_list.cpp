#include "counter_list.hpp"

#include "module/limits.hpp"
#include "module/module.hpp"
#include "sandtable/module.hpp"
#include "spreadsheet.hpp"

#include <algorithm>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

bool namesTheCounters(const SpreadsheetRow& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
        const std::string id = idFromName(cell, "");
        return id == "name" || id == "unit";
    });
}

/// A row of sums, or the fence that ends a list pasted from Markdown.
bool isFooter(const SpreadsheetRow& row) {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    if (first == row.cells.end())
        return false;
    const std::string id = idFromName(*first, "");
    return id == "total" || id == "totals" || id == "grand-total" || *first == "```";
}

/// A spreadsheet may write 6 as 6.0 or 6,00. Three noughts could be thousands.
std::string withoutNoughts(std::string cell) {
    for (const std::string_view ending : {".0", ",0", ".00", ",00"})
        if (cell.ends_with(ending) && sdk::parseInteger(cell.substr(0, cell.size() - ending.size())))
            cell.resize(cell.size() - ending.size());
    return cell;
}

} // namespace

std::string pictureFormatOf(const fs::path& file) {
    const std::string format = idFromName(file.extension().string(), "");
    if (format == "jpeg")
        return "jpg";
    return format == "png" || format == "jpg" || format == "svg" ? format : "";
}

void CounterList::readSheet(const fs::path& fronts, const fs::path& backs, const SheetLayout& layout,
                            const std::string& side) {
    const std::vector<std::string> faces = tools_->cut(fronts, layout);
    const std::vector<std::string> reverses =
        backs.empty() ? std::vector<std::string>(faces.size()) : tools_->cut(backs, layout);
    const PictureSize size = tools_->measure(fronts);
    const auto cell = [&](int whole, int count) {
        return (whole - (2.0 * layout.margin) - ((count - 1.0) * layout.gutter)) / count;
    };
    proportion_ = proportion_.value_or(cell(size.height, layout.rows) / cell(size.width, layout.columns));

    const auto columns = static_cast<std::size_t>(layout.columns);
    for (std::size_t at = 0; at < faces.size(); ++at) {
        if (faces[at].empty())
            continue;
        const std::size_t column = at % columns;
        const std::string name = fmt::format("{} {}", side.empty() ? "Counter" : side, ++cutOut_[side]);
        Counter& counter = counters_.emplace_back(Counter{unusedId(idFromName(name, "counter")), name, side});
        (*files_)[counter.picture = "counters/" + counter.id + ".png"] = faces[at];
        // A sheet is turned over from left to right.
        if (const std::string& reverse = reverses[at - column + (columns - 1 - column)]; !reverse.empty())
            (*files_)[counter.back = "counters/" + counter.id + "-back.png"] = reverse;
    }
}

void CounterList::readSpreadsheet(const fs::path& file, const std::string& side) {
    std::vector<SpreadsheetRow> rows = sandtable::readSpreadsheet(file);
    // A title may stand above the headings.
    if (const auto headings = std::ranges::find_if(rows, namesTheCounters); headings != rows.end())
        rows.erase(rows.begin(), headings);
    if (rows.size() > 2 && isFooter(rows.back()))
        rows.pop_back();
    if (rows.size() < 2)
        throw Error("{} needs a row of headings, and then a row for each counter.", file.string());
    std::vector<std::string> columns;
    for (const std::string& heading : rows.front().cells)
        if (const std::string& column = columns.emplace_back(columnFor(heading));
            !column.empty() && std::ranges::count(columns, column) > 1)
            throw Error("{} has two columns for \"{}\".", file.string(), heading);
    if (std::ranges::count(columns, "name") == 0)
        throw Error("{} has no column \"name\". Its headings are: {}.", file.string(),
                    joinWords(rows.front().cells, ", "));

    for (const auto& [number, cells] : std::span(rows).subspan(1)) {
        try {
            Cells named;
            for (std::size_t at = 0; at < cells.size(); ++at)
                if (!cells[at].empty())
                    named[at < columns.size() ? columns[at] : ""] = withoutNoughts(cells[at]);
            if (named.contains(""))
                throw Error("\"{}\" is in a column with no heading.", named[""]);
            addRow(std::move(named), file.parent_path(), side);
        } catch (const Error& error) {
            throw Error("{}, row {}: {}", file.string(), number, error.what());
        }
    }
}

std::string CounterList::columnFor(const std::string& heading) {
    static const std::map<std::string, std::string> known{{"name", "name"},
                                                          {"unit", "name"},
                                                          {"id", "id"},
                                                          {"side", "side"},
                                                          {"owner", "side"},
                                                          {"count", "count"},
                                                          {"quantity", "count"},
                                                          {"picture", "picture"},
                                                          {"image", "picture"},
                                                          {"back", "back"},
                                                          {"back-picture", "back"},
                                                          {"at", "at"},
                                                          {"start", "at"},
                                                          {"hex", "at"}};
    if (heading.empty())
        return "";
    std::string id = idFromName(heading, fmt::format("rating-{}", ratings_.size() + 1));
    if (known.contains(id))
        return known.at(id);
    // A property of one of these names would take the attribute from every track or chart.
    static const auto attributes =
        splitWords("advances carries clears-moved dice partial printed section unit-length");
    if (Property::isBuiltIn(id) || std::ranges::count(attributes, id) > 0 ||
        std::isdigit(static_cast<unsigned char>(id.front())) != 0)
        id.insert(0, "counter-");
    if (std::ranges::count(ratings_, id, &Rating::id) == 0)
        ratings_.push_back({id, heading});
    return id;
}

void CounterList::addRow(Cells cells, const fs::path& folder, const std::string& side) {
    const auto take = [&](const char* column, const std::string& otherwise) {
        const auto cell = cells.extract(column);
        return cell ? cell.mapped() : otherwise;
    };
    Counter counter{.name = take("name", ""),
                    .side = take("side", side),
                    .picture = copyPicture(folder, take("picture", "")),
                    .back = copyPicture(folder, take("back", "")),
                    .start = take("at", "")};
    if (counter.name.empty())
        throw Error("the counter has no name.");
    const std::string stem = idFromName(take("id", counter.name), "counter");
    const std::string howMany = take("count", "1");
    const int count = sdk::parseInteger(howMany).value_or(-1);
    if (count < 0 || count > limits::pieces - std::ssize(counters_))
        throw Error("the count cannot be \"{}\". Use a whole number, with at most {} counters in all.",
                    howMany, limits::pieces);
    for (Rating& rating : ratings_)
        if (cells.contains(rating.id))
            rating.numeric &= sdk::parseInteger(cells[rating.id]).has_value();
    constexpr std::size_t mostRatings = 1'000'000;
    ratingsGiven_ += cells.size() * static_cast<std::size_t>(count);
    if (ratingsGiven_ > mostRatings)
        throw Error("the counters have more than {} ratings in all.", mostRatings);
    counter.ratings = std::move(cells);
    for (int made = 0; made < count; ++made)
        counters_.emplace_back(counter).id = unusedId(stem);
}

std::string CounterList::copyPicture(const fs::path& folder, std::string name) {
    if (name.empty())
        return "";
    std::ranges::replace(name, '\\', '/');
    const fs::path file = folder / name;
    if (!copied_.contains(file)) {
        const PictureSize size = tools_->measure(file);
        if (pictureFormatOf(file).empty())
            throw Error("{} must be named as a PNG, JPEG or SVG.", file.string());
        proportion_ = proportion_.value_or(1.0 * size.height / size.width);
        copied_[file] =
            fmt::format("counters/{}.{}", unusedId(idFromName(file.stem().string(), "counter") + "-face"),
                        pictureFormatOf(file));
        (*files_)[copied_[file]] = readFile(file);
    }
    return copied_[file];
}

std::string CounterList::unusedId(const std::string& stem) {
    std::string id = stem;
    while (idUses_[id] > 0)
        id = fmt::format("{}-{}", stem, ++idUses_[stem]);
    idUses_[id] = 1;
    return id;
}

} // namespace sandtable
