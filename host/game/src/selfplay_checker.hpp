#pragma once

#include "game/selfplay.hpp"

namespace sandtable {

/// An action and its argument, if it takes a number or orders.
struct Play {
    SeatId seat;
    Action action;
    std::optional<int> number{};
    std::optional<std::string> orders{};
};

/// A game with no journal.
struct BareGame {
    Table table;
    RulesState state;
    Chance chance;

    void apply(const Rules& rules, const Play& play, Record* record, std::span<std::int64_t> tallies = {}) {
        Transaction transaction(table, chance, record, tallies);
        const st_value argument = play.orders ? st_value{{ST_TEXT, 0}, play.orders->c_str()}
                                              : st_value{{ST_NUMBER, play.number.value_or(0)}};
        rules.apply(transaction, state, play.seat, play.action,
                    {&argument, play.number || play.orders ? 1U : 0U});
    }
};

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
