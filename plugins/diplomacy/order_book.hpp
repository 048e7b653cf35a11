#pragma once

#include "rules/legality.hpp"
#include "sandtable/host.hpp"

namespace diplomacy {

/// One power's orders for the phase. On the table they are a property of its seat, which only that seat sees.
class OrderBook {
public:
    /// Each is checked afresh, since the table may have been edited.
    OrderBook(const Position& position, SeatId power);

    const std::vector<Checked>& entries() const { return entries_; }
    /// The legal ones of a kind.
    std::vector<Order> all(Order::Kind kind) const;
    /// The legal order of one of the power's units. Fleets that share an ocean take its orders in turn.
    std::optional<Order> orderOf(const Unit& unit) const;

    /// Whether two orders are for the same unit or the same choice, and how many such there can be at once.
    bool compete(const Order& one, const Order& other) const;
    std::size_t roomFor(const Order& order) const;

    /// Takes a legal order, in place of the oldest that it competes with if there is no room.
    Reason add(const Order& order);
    /// Takes out the order that is most like this one, and returns it.
    std::optional<Order> cancel(const Order& like);
    void save(sdk::Host& host) const;

private:
    Reason whyNotAnother(Order::Kind kind) const;

    const Position* position_;
    SeatId power_;
    std::vector<Checked> entries_;
};

} // namespace diplomacy
