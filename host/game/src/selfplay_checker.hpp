#pragma once

#include "bare_game.hpp"
#include "game/selfplay.hpp"

namespace sandtable {

inline void require(bool holds, const char* failure) {
    if (!holds)
        throw Error("{}", failure);
}

/// Shadows a game, and tests all that must hold at each step of it. Each test throws Error.
class Checker {
public:
    /// `fresh` is the game's table before it was set up.
    Checker(const Rules& rules, const BareGame& game, Table fresh, Random random, SelfPlayReport& report);

    void afterEdit(const BareGame& game);
    void beforeChoice(const BareGame& game, st_status status, SeatId seat,
                      const std::vector<Action>& actions);
    void apply(BareGame& game, const Play& play, std::span<std::int64_t> tallies);
    void atEnd(const BareGame& game) const;

private:
    void disturbTwin(bool atRest);

    const Rules* rules_;
    SelfPlayReport* report_;
    Table fresh_;
    BareGame twin_;
    Table replayed_;
    Random random_;
    bool edited_ = false;
};

} // namespace sandtable
