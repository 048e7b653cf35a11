#pragma once

#include "previews/previews.hpp"

// The odds of intercepting and of avoiding battle (6.7, 6.8).
namespace ww {

/// `group` is `lead` and those who would go with him.
Forecast forecastOf(const Game& game, const Interception& attempt, PieceId lead, const Pieces& group);
Forecast forecastOf(const Game& game, const Avoidance& attempt, PieceId lead, const Pieces& group);

/// A unit by itself, or a leader with all who could serve under him.
template <class Reaction>
Pieces largestGroup(const Game& game, const Reaction& attempt, PieceId lead) {
    return game.counters.leaders.contains(lead) ? attempt.musterFor(game, lead).everyone(game) : Pieces{lead};
}

/// The enemy's best chance at the decision that is waiting. Nothing if he has no choice but to decline.
std::optional<sdk::Risk> riskOf(const Rehearsal& now, const Interception& attempt);
std::optional<sdk::Risk> riskOf(const Rehearsal& now, const Avoidance& attempt);

inline constexpr const char* interceptionKind = "interception";

} // namespace ww
