#pragma once

#include "order_book.hpp"

namespace diplomacy {

/// Typed orders that are handed in together, and the order books as they would be with the sound ones.
class Submission {
public:
    struct Line {
        std::string typed;
        Order order{};
        bool cancels = false;
        Reason refusal{};
    };

    /// Each order goes to whichever of the powers it fits.
    Submission(const Position& position, const std::vector<SeatId>& powers, std::string_view text);

    const std::vector<Line>& lines() const { return lines_; }
    const OrderBook& bookOf(SeatId power) const { return books_.at(power); }

private:
    void read(std::string_view typed);
    void cancel(Line& line, const std::vector<Order>& meanings);
    void interpret(Line& line, const std::vector<Order>& meanings) const;
    void refuseClashes();
    void enter(Line& line);

    const Position* position_;
    std::map<SeatId, OrderBook> books_;
    std::vector<Line> lines_;
    SeatId heading_ = SeatId::None; ///< the power that the latest line such as "France:" named
};

} // namespace diplomacy
