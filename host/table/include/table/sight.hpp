#pragma once

#include "table/table.hpp"

#include <array>

namespace sandtable {

/// Who is looking: a spectator (the default), one or more seats, or a script, which knows everything.
struct Viewer {
    Audience seats = 0;
    bool omniscient = false;
    bool sharedScreen = false; ///< is also shown those actions of other seats that depend on no secret

    static Viewer of(SeatId seat) { return {sdk::audienceOf(seat), false}; }
    bool sees(Audience audience) const {
        return omniscient || audience == ST_EVERYONE || (audience & seats) != 0;
    }
    bool holds(SeatId seat) const { return (seats & sdk::audienceOf(seat)) != 0; }
};

/// What a viewer may call each piece of a table that is not being changed: its id if it can be seen,
/// otherwise an opaque handle.
class Sight {
public:
    /// `secret` keys the handles, and must stay the same for a whole game.
    Sight(const Table& table, Viewer viewer, std::string_view secret);

    const Table& table() const { return *table_; }
    Viewer viewer() const { return viewer_; }

    bool sees(PieceId piece) const { return viewer_.sees(table_->audienceOf(piece)); }
    /// Whether the viewer is not even to know that the piece is there.
    bool overlooks(PieceId piece) const;
    /// Whether it lies on a board that the viewer cannot see.
    bool isBehindScreen(PieceId piece) const;
    /// In a shuffled run, a hand or a cup, the viewer cannot follow one piece among the others.
    bool lostInCrowd(PieceId piece) const;
    std::string handle(PieceId piece) const;
    std::string callSign(PieceId piece) const { return sees(piece) ? table_->idOf(piece) : handle(piece); }

    /// The piece of that id or handle. For one lost in a crowd, every piece it could be. Throws the
    /// same Error for a hidden piece's id as for an unknown one.
    std::vector<PieceId> resolve(std::string_view callSign) const {
        return couldBe(find({std::string(callSign)}).front());
    }
    /// The same in two steps, for many. What `find` gives for a piece in a crowd is only where it lies.
    std::vector<PieceId> find(const std::vector<std::string>& callSigns) const;
    std::vector<PieceId> couldBe(PieceId found) const;

private:
    bool cannotSeeInto(const st_piece& piece) const;

    const Table* table_;
    Viewer viewer_;
    std::array<unsigned char, 16> key_{};
    std::vector<int> heights_; ///< by piece: how many are below it in its stack
};

} // namespace sandtable
