#pragma once

#include "table/contract.hpp"
#include "table/json.hpp"
#include "table/table.hpp"

#include <span>

namespace sandtable {

/// A roll in parts, as the log keeps it. It holds nothing that a spectator may not know.
struct Roll {
    struct Modifier {
        std::string label;
        int amount = 0;
        std::string rule;
    };

    std::string seat{}; ///< an id, or empty
    std::string title{};
    std::string terms{};
    std::vector<int> dice{};
    std::vector<Modifier> modifiers{};
    int total = 0;
    std::string chart{}; ///< an id, or empty
    int row = ST_NONE;
    int column = ST_NONE;
    std::string result{};
    std::vector<std::string> pieces{};
};

/// Throws Error on a thing that is not there.
Roll rollFrom(const st_roll& raw, const Table& table);
/// A rule's number in brackets at the end of the label is taken out of it.
Roll::Modifier modifierFrom(std::string label, int amount, std::string rule);
/// Those that are not 0.
std::vector<Roll::Modifier> modifiersFrom(std::span<const st_modifier> raw);

Json modifiersToJson(const std::vector<Roll::Modifier>& modifiers);
Json rollToJson(const Roll& roll);
/// Throws Error.
Roll rollFromJson(const Json& json);

} // namespace sandtable
