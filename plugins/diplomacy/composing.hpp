#pragma once

#include "position.hpp"

// Giving an order click by click.
namespace diplomacy {

/// As st_choice.
struct Choice {
    std::string label;
    std::vector<PlaceId> places;
    std::string draft{};
    std::string order{};
};

struct Step {
    std::string prompt{};
    std::vector<Choice> choices{};
};

/// A draft is a province's id, then perhaps "support", "convoy" or "ship", and then the province and the
/// power of the unit that is helped. Every choice leads to a legal order.
Step stepAfter(const Position& position, SeatId power, std::string_view draft);

} // namespace diplomacy
