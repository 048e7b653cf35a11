#include "spreadsheet.hpp"

#include "module/error.hpp"
#include "module/files.hpp"
#include "module/text.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

namespace sandtable {
namespace {

/// Excel may state it on a line of its own, which is taken off. Otherwise it is the commonest in the first
/// line that has any.
char takeSeparator(std::string& text) {
    constexpr std::string_view statement = "sep=";
    if (text.starts_with(statement) && text.find('\n') == statement.size() + 1) {
        const char stated = text[statement.size()];
        text.erase(0, statement.size() + 2);
        return stated;
    }
    const std::string headings = text.substr(0, text.find('\n', text.find_first_of(",;\t")));
    return std::ranges::max({',', ';', '\t'}, {},
                            [&](char mark) { return std::ranges::count(headings, mark); });
}

using Rows = std::vector<SpreadsheetRow>;

void addCell(void* bytes, std::size_t length, void* rows) {
    const std::string_view cell(static_cast<const char*>(bytes), length);
    static_cast<Rows*>(rows)->back().cells.push_back(joinWords(splitWords(cell)));
}

void endRow(int /*terminator*/, void* rows) {
    Rows& all = *static_cast<Rows*>(rows);
    all.push_back({all.back().number + 1, {}});
}

} // namespace

std::vector<SpreadsheetRow> readSpreadsheet(const std::filesystem::path& file) {
    const std::string bytes = readFile(file);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Error("{} is a workbook. Save it as CSV.", file.string());
    std::string text = withPlainSpaces(normaliseText(bytes));

    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(takeSeparator(text)));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    Rows rows{{1, {}}};
    csv_parse(&parser, text.data(), text.size(), addCell, endRow, &rows);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, addCell, endRow, &rows) != 0)
        throw Error("{}, row {}: a quotation mark is never closed.", file.string(), rows.back().number);
    std::erase_if(
        rows, [](const SpreadsheetRow& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
    return rows;
}

} // namespace sandtable
