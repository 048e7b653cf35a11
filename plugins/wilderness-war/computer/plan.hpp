#pragma once

#include "computer/habits.hpp"

namespace ww::ai {

inline Action with(Verb verb, PieceId piece) {
    return {verb, sdk::indexOf(piece)};
}

/// What one force or single piece is to do.
struct Order {
    Force force;
    PlaceId goal = PlaceId::None;
    std::vector<Action> steps{};
    int cardValue = 1; ///< the least that allows it
    float promise = 0; ///< a first guess at its worth, to say which are tried first
    Pieces twins{};    ///< single pieces that could do the same, itself among them
};

/// A whole card play, or the rest of one. Whatever it leaves open is done by habit.
struct Plan {
    std::vector<Action> opening{}; ///< the first is legal; any other that proves not to be is left out
    std::vector<Order> orders{};
    std::vector<Action> demolitions{}; ///< at the end
};

enum class Until : std::uint8_t { CardIsOver, EnemyMoves };

/// Plays the plan of the side that is deciding, and everything that it sets off.
void carryOut(const Lore& lore, Rehearsal& rehearsal, const Plan& plan, Until until = Until::CardIsOver);

/// The plan's actions, for as long as they are sure: up to a die, or a choice that it leaves open.
std::vector<Action> sureActionsOf(const Lore& lore, Rehearsal rehearsal, const Plan& plan);

} // namespace ww::ai
