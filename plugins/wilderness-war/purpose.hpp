#pragma once

#include "game.hpp"
#include "verbs.hpp"

namespace ww {

/// Weighs a side's actions so that random play gathers armies, marches on the enemy, and plays its events.
/// It looks no further than the next step, and at no hand but its own.
class Purpose {
public:
    Purpose(const Game& game, SeatId seat);

    int weigh(Action action) const;

private:
    int forCardValue(PieceId card, int weight) const;
    int forCommander(PieceId leader) const;
    int forStep(PlaceId to) const;
    int forVoyage(PlaceId to) const;
    int forAssault() const;
    int distanceToGoal(PlaceId from) const;

    const Game* game_;
    Side side_;
    Spaces goals_;     ///< what the mover could attack, take or raid
    int distance_ = 0; ///< from the mover to the nearest of them
};

} // namespace ww
