#pragma once

#include "procedures/next.hpp"

// Bidding for sides (13.3, 14.7). Until it is over, a seat stands only for the player who sits in it.
namespace ww {

/// Each player secretly names a side and a price. The bids lie on the table, seen by their makers alone.
struct SealedBids {
    static constexpr auto name = "sealed-bids";

    static void fields(Archive& /*archive*/) {}
    static Next run(Game& game);
    static SeatId actor(const Game& game);
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static st_range range(const Game& game, Action action);
    static Next act(Game& game, Action action);
    static void skipped(Game& game);
};

/// The players outbid each other openly for one side. Only the standing bid lies on the table.
struct Auction {
    static constexpr auto name = "auction";
    static constexpr auto rangeRule = "14.7";
    Side opener = Side::French;

    void fields(Archive& archive) { archive("opener", opener); }
    Next run(Game& game);
    SeatId actor(const Game& game) const;
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static st_range range(const Game& game, Action action);
    Next act(Game& game, Action action) const;
    static void skipped(Game& game) { SealedBids::skipped(game); }
};

bool sidesAreOpen(const Game& game);

} // namespace ww
