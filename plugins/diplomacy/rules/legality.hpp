#pragma once

#include "position.hpp"

// Each test of an order is here once. Typing, clicking and resolving all use them.
namespace diplomacy {

struct Checked {
    Order order; ///< with its true unit and coasts, as far as those were found
    Reason refusal{};
};

/// Tests one order by itself.
Checked checked(const Position& position, Order order);

Reason whyNotRetreat(const Position& position, const Unit& unit, PlaceId province);
std::vector<PlaceId> retreatsOf(const Position& position, const Unit& unit);
/// The legal builds of a power, by the name of their centre.
std::vector<Order> buildsOf(const Position& position, SeatId power);

} // namespace diplomacy
