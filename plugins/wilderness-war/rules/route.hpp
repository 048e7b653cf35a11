#pragma once

#include "game.hpp"

namespace ww {

/// A naval move is the whole of a move (6.1).
inline constexpr Route seaRoute{.steps = 1, .byLand = false, .byBoat = false};

/// Where some of the mover's pieces can go next (6.0).
class Marcher {
public:
    Marcher(const Game& game, const Pieces& pieces);

    /// One connection or canoe route away.
    Spaces neighbours() const { return neighboursOf(from_); }
    /// The ports and Amphib markers that the sea joins to this space (6.4, 6.432).
    Spaces seaRoutes() const;
    /// The route after a step to a neighbour.
    Route routeTo(PlaceId to) const;
    bool canGoByBoat(PlaceId to) const;
    bool canStepAnywhere() const;
    int leftByLand() const { return left(game_->mover().route.byLand, landAllowance_); }
    int leftByBoat() const { return left(game_->mover().route.byBoat, boatAllowance_); }

    Refusal whyNotMove(PlaceId to) const;
    Refusal whyNotInfiltrate(PlaceId to) const;
    /// `crossings` is seaRoutes(), worked out once for all destinations.
    Refusal whyNotSail(PlaceId to, const Spaces& crossings) const;
    /// Whether it could land anywhere, given the card.
    Refusal whyNotLand() const;
    /// What bars the space itself, however it is reached.
    Refusal whyNotEnter(PlaceId to) const;

    // For steps further on.
    struct Stride {
        Route route;
        Refusal refusal;
    };
    Spaces neighboursOf(PlaceId space) const {
        return game_->map[space].adjacent | game_->map[space].canoeRoutes;
    }
    Stride stride(Route route, PlaceId from, PlaceId to) const;

private:
    int left(bool open, int allowance) const {
        return open ? std::max(0, allowance - game_->mover().route.steps) : 0;
    }
    bool canGetClear(Route route, PlaceId from) const;
    Refusal whyNotPutToSea() const;

    const Game* game_;
    Side side_;
    Pieces pieces_;
    PlaceId from_;
    int landAllowance_;
    int boatAllowance_;
    Spaces fortified_;
    Spaces slowing_; ///< crossing one ends land movement in the next space
    Spaces hostile_;
    Spaces enemyStrongholds_; ///< unbesieged
};

/// For any way of reaching a space but placement and going home.
Refusal whyUnreachable(const Game& game, PlaceId to);
/// What keeps the mover where it is, whichever way it would go.
Refusal whyHalted(const Game& game);

} // namespace ww
