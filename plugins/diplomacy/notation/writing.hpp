#pragma once

#include "position.hpp"

// Orders and their parts in the usual notation, which `readings` can read back.
namespace diplomacy {

/// Such as "Spain (nc)".
std::string written(const Map& map, PlaceId site);
/// Such as "F Spain (nc)".
std::string written(const Map& map, const Unit& unit);
std::string written(const Facts& facts, const Order& order);

/// Such as "a, b or c".
std::string listed(const std::vector<std::string>& members, const char* conjunction);
/// Such as "1 centre" or "3 centres".
std::string counted(int number, const char* noun);

} // namespace diplomacy
