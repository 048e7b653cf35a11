#pragma once

#include "types.hpp"

namespace ww {

struct Counter {
    int strength = 0;
    int reducedStrength = 0;
    int movement = 0;
    int initiative = 0;
    int command = 0;
    int tactics = 0;
    int joinsPoolIn = 0; ///< a year, or 0
    PlaceId settlement = PlaceId::None;
    PlaceId reserve = PlaceId::None;          ///< where it waits to enter play
    PlaceId afterElimination = PlaceId::None; ///< its pool if it can return (5.52)
    PieceId neededLeader = PieceId::None;     ///< 5.534
};

/// Leaders and units, by class (3.0).
struct Counters {
    explicit Counters(const sdk::Module& module);

    const Counter& operator[](PieceId piece) const { return ratings[piece]; }
    Side sideOf(PieceId piece) const {
        return side[Side::French].contains(piece) ? Side::French : Side::British;
    }

    /// The highest Command, and of those the best Tactics. `None` if there is no leader.
    PieceId senior(const Pieces& group) const;
    int tacticsOf(PieceId piece) const { return leaders.contains(piece) ? ratings[piece].tactics : 0; }
    /// Exactly one unit, an Auxiliary, with any leaders.
    bool isLoneAuxiliary(const Pieces& group) const {
        return (group & units).size() == 1 && group.overlaps(auxiliaries);
    }

    ArrayBy<PieceId, Counter> ratings;
    PerSide<Pieces> side;
    Pieces all;
    Pieces leaders;
    Pieces units;
    Pieces drilled;
    Pieces regulars;
    Pieces lightInfantry;
    ArrayBy<Colonies, Pieces, 2> provincials;
    Pieces militia;
    Pieces auxiliaries;
    Pieces indians;
    Pieces coureurs;
    Pieces rangers;
    Pieces needingLeader;
};

} // namespace ww
