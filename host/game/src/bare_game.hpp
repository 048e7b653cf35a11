#pragma once

#include "game/rules.hpp"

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

} // namespace sandtable
