#pragma once

#include "position.hpp"
#include "sandtable/message.hpp"

// What the players are shown of their orders: the questions of ST_EXTENSION_ORDERS, and the prompt.
namespace diplomacy {

st_audience seatsInPlay(const Position& position);
std::string standingOf(const Position& position, SeatId power);
std::string promptFor(const Position& position, SeatId seat);

void listOrders(const Position& position, SeatId power, const st_sheet& sheet);
void listResults(const Position& position, const st_sheet& sheet, const sdk::Output& out);
void listChoices(const Position& position, SeatId power, const char* draft, const st_sheet& sheet,
                 const sdk::Output& out);
void listReadings(const Position& position, st_audience seats, const char* text, const st_sheet& sheet);

} // namespace diplomacy
