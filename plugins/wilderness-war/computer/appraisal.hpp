#pragma once

#include "computer/situation.hpp"

namespace ww::ai {

/// Each side's amounts as `side` judges them, from what is public.
PerSide<Amounts> measureTable(Situation& situation, const Position& position, Side side);
/// Adds the amounts of one card in the side's hand.
void measureCard(const Position& position, Side side, PieceId card, Amounts& amounts);

/// Judges positions by the weights.
class Appraiser {
public:
    Appraiser(const Lore& lore, const Map& map, const Weights& weights)
        : situation(lore, map), weights_(&weights) {}

    /// For the side, in VP: its lead at the end of the game, and a prize for being enough to win.
    float worthOf(const Position& position, Side side);
    float worthOfCard(const Position& position, Side side, PieceId card) const;
    const Weights& weights() const { return *weights_; }

    Situation situation;

private:
    const Weights* weights_;
};

} // namespace ww::ai
