#pragma once

#include "module/module.hpp"

#include <variant>

namespace sandtable {

/// Unset, a number, or text.
using PropertyValue = std::variant<std::monostate, int, std::string>;

// Everything that can happen to a table, by the rules or by hand.
namespace change {

struct Move {
    PieceId piece;
    PlaceId place;
    bool toBottom = false;
};
struct Put {
    PieceId piece;
    BoardId board;
    Point at;
};
struct Create {
    TypeId type;
    int serial;
    SeatId owner;
    Spot spot;
};
struct Destroy {
    PieceId piece;
};
struct Turn {
    PieceId piece;
    int face;
};
struct Rotate {
    PieceId piece;
    int degrees;
};
struct Own {
    PieceId piece;
    SeatId owner;
};
struct Conceal {
    PieceId piece;
    Audience seenBy;
};
/// Makes the whole stack one unordered run.
struct Shuffle {
    PlaceId place;
};
/// Settles which piece of a run is at the end of its stack.
struct Fix {
    PieceId piece;
    bool atBottom = false;
};
struct SetTrack {
    TrackId track;
    int value;
};
struct SetProperty {
    st_ref holder;
    PropertyId key;
    PropertyValue value;
    Audience seenBy = ST_EVERYONE;
};
/// Whoever sits in either seat moves to the other.
struct ExchangePlayers {
    SeatId seat;
    SeatId other;
};
struct Finish {
    SeatId winner; ///< None for a draw
    std::string text;
};

/// Takes the result away.
struct Reopen {};

} // namespace change

using Change =
    std::variant<change::Move, change::Put, change::Create, change::Destroy, change::Turn, change::Rotate,
                 change::Own, change::Conceal, change::Shuffle, change::Fix, change::SetTrack,
                 change::SetProperty, change::ExchangePlayers, change::Finish, change::Reopen>;

} // namespace sandtable
