#pragma once

#include "computer/situation.hpp"

namespace ww::ai {

/// A quick guess at how much good some pieces would do at each goal: about 3 for the best that a card can do.
/// It only says which orders are tried first.
class Promise {
public:
    Promise(Situation& situation, Side side);

    float of(const Body& movers, PlaceId goal) const;

private:
    float forDrilled(const Body& movers, PlaceId goal) const;
    float forAuxiliaries(const Body& movers, PlaceId goal) const;
    float forLeader(const Body& leader, PlaceId goal) const;
    int stepsToEnemy(PlaceId from) const;

    const Situation& situation_;
    const Position& position_;
    Side side_;
    Spaces hostile_;
    Spaces prizes_;                              ///< the enemy's strongholds
    Spaces threatened_;                          ///< the side's own fortifications
    Spaces exposed_;                             ///< to a winter that is near
    mutable ArrayBy<PlaceId, int> stepsToEnemy_; ///< each plus 1, once it is known
};

} // namespace ww::ai
