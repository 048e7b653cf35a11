#pragma once

#include "game.hpp"
#include "verbs.hpp"

namespace ww::ai {

/// The mover's shortest way to everywhere that it can go. Unlike a preview it plays no step and counts no
/// risk.
class Paths {
public:
    explicit Paths(const Game& game);

    const Spaces& goals() const { return goals_; }
    std::vector<Action> stepsTo(PlaceId goal) const;

private:
    struct Footstep {
        Action action;
        int before = -1; ///< in steps_
        PlaceId at = PlaceId::None;
        Route route{};
        bool infiltrated = false;
    };

    void walk(const Game& game);
    void sail(const Game& game);
    void arrive(const Footstep& step);

    std::vector<Footstep> steps_;
    Spaces goals_;
    ArrayBy<PlaceId, int> lastSteps_;
};

} // namespace ww::ai
