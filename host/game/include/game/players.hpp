#pragma once

#include "game/rules.hpp"

namespace sandtable {

/// What a seat has to decide. There is at least one action.
struct Decision {
    const Rules& rules;
    const Table& table;
    const RulesState& state;
    SeatId seat;
    std::span<const Action> actions;
    /// Since the seat's last action there has been no die, draw or edit, and others have only declined.
    bool undisturbed = false;
};

using Player = std::function<Action(const Decision&, Random&)>;

Action playAtRandom(const Decision& decision, Random& random);
/// By the weights that the plugin gives.
Action playPurposefully(const Decision& decision, Random& random);

/// For a plugin with orders: goes on at random from each of the first choices, as a player who clicks would,
/// and keeps the orders that can stand together.
std::string ordersAtRandom(const Decision& decision, Random& random);

/// For an action that takes a number. Each is half as likely as the one below it.
int pickSmallNumber(st_range range, Random& random);

} // namespace sandtable
