#pragma once

#include "facts.hpp"

// Orders and results as the table keeps them, by id. Game files hold this, so it can only grow at the end of
// its first field:
//
//     KIND POWER ARM AT HELPED HELPED-POWER HELPED-ARM TO VIA-CONVOY SUCCEEDED <tab> RULE <tab> WHY <newline>
//
// A full stop stands for nothing.
namespace diplomacy {

std::string toRecord(const Facts& facts, const Result& result);
/// A line that cannot be read, or that names a place that the map has lost, is left out.
std::vector<Result> fromRecord(const Facts& facts, std::string_view record);

/// The parts between any of the separators, empty ones too.
std::vector<std::string_view> partsOf(std::string_view text, std::string_view separators);

} // namespace diplomacy
