#pragma once

#include "position.hpp"
#include "sandtable/host.hpp"

// The course of a year (1.1). All of it is on the table, so the plugin has no state of its own.
namespace diplomacy {

/// Whether it has a player, and anything to choose in this phase.
bool hasOrdersToGive(const Position& position, SeatId power);
/// Those that have, and are not yet ready.
st_audience awaited(const Position& position);

/// Carries out the orders, and goes on to the next phase in which there is a choice.
void resolve(const Facts& facts, sdk::Table table, sdk::Host& host);

/// The orders that were last resolved.
struct Report {
    std::string heading;
    std::vector<Result> results;
};
Report lastReport(const Position& position);

/// Where an order is given, and then the places that it names.
std::vector<PlaceId> placesIn(const Order& order);

} // namespace diplomacy
