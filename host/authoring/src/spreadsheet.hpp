#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sandtable {

struct SpreadsheetRow {
    int number; ///< as a spreadsheet shows it
    std::vector<std::string> cells;
};

/// The rows of a CSV file that hold anything, in whichever encoding and with commas, semicolons or tabs. Runs
/// of white space are made single. Throws Error.
std::vector<SpreadsheetRow> readSpreadsheet(const std::filesystem::path& file);

} // namespace sandtable
