#pragma once

#include "order_book.hpp"

// Each carries out the orders of one phase on the table. The position is as it was before.
namespace diplomacy {

using Results = std::vector<Result>;

Results playMoves(const Position& position, sdk::Host& host);
Results playRetreats(const Position& position, sdk::Host& host);
Results playAdjustments(const Position& position, sdk::Host& host);

/// What follows the autumn retreats: centres change hands, and the game may end.
void endAutumn(const Position& position, sdk::Host& host);

/// One for each of the position's units: its legal order, or else one of the kind `otherwise`.
std::vector<Order> ordersOfUnits(const Position& position, Order::Kind otherwise);

} // namespace diplomacy
