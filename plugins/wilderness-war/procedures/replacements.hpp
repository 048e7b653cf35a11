#pragma once

#include "procedures/combat.hpp"

// The choices that several events share: placing, restoring and eliminating units (5.52).
namespace ww {

/// The owner places new pieces one at a time, leaders first.
struct Arrival {
    static constexpr auto name = "arrival";
    Side side = Side::French;
    Pieces pieces;
    Spaces sites;
    bool together = false;

    void fields(Archive& archive) {
        archive("side", side)("pieces", pieces)("sites", sites)("together", together);
    }
    Next run(Game& game);
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    static bool decidesNext(const Game& /*game*/) { return true; }

    /// Those that the players have not since put elsewhere by hand.
    Pieces waiting(const Game& game) const;
    Pieces next(const Game& game) const;
    Spaces openSites(const Game& game) const;
    bool possible(const Game& game) const { return waiting(game).any() && openSites(game).any(); }
};

/// The owner restores up to a number of units.
struct Restoration {
    static constexpr auto name = "restoration";
    Side side = Side::French;
    Pieces troops;
    int count = 0;

    void fields(Archive& archive) { archive("side", side)("troops", troops)("count", count); }
    Next run(Game& game) const;
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return count > 0; }

    Pieces candidates(const Game& game) const;
    bool possible(const Game& game) const { return candidates(game).any(); }
};

/// The owner either places or restores. His first click says which.
struct PlaceOrRestore {
    static constexpr auto name = "place-or-restore";
    Arrival arrival;
    Restoration restoration;

    void fields(Archive& archive) { archive("arrival", arrival)("restoration", restoration); }
    Next run(Game& game) const;
    SeatId actor(const Game& game) const { return arrival.actor(game); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

/// One elimination, and then another.
struct TwoEliminations {
    static constexpr auto name = "two-eliminations";
    Elimination first;
    Elimination second;
    bool begun = false;

    void fields(Archive& archive) { archive("first", first)("second", second)("begun", begun); }
    Next run(Game& game);
};

/// `chooser` eliminates `count` of the candidates, because of the event being played.
Elimination eliminating(Side chooser, const Pieces& candidates, int count);

} // namespace ww
