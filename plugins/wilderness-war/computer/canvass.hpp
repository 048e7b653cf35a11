#pragma once

#include "computer/ground.hpp"

namespace ww::ai {

/// Puts a price on each card in hand, and tries plans with the card that is least missed.
class Canvass {
public:
    Canvass(Ground& where, int positions);

    /// Tries each event. A good one makes its card dear, for any use.
    std::vector<Candidate> priceEvents();

    bool isOffered(Verb verb) const { return std::ranges::count(offered_, verb, &Action::verb) > 0; }
    Pieces targetsOf(Verb verb) const;
    /// What the side can choose from after an action, if it is the next to decide.
    std::vector<Action> choicesAfter(Action action) const;

    /// Of these cards; 0 if there are none.
    int highestValue(const Pieces& cards) const;
    /// The card of at least this value that is least missed. `None` if there is none.
    PieceId cheapest(int value) const;
    /// Once a card has been played, the plan has none.
    Plan withCard(Verb use, int value, std::vector<Order> orders = {}) const;

    /// Leaves out any plan for which there is no card.
    std::vector<Candidate> tried(std::vector<Plan> plans);
    /// Over doing nothing, if its card is counted as free.
    float gainOf(const Candidate& candidate) const { return plainWorth(candidate) - idle_; }
    void sortByGain(std::vector<Candidate>& candidates) const;

    Ground& ground;
    const int budget;
    const Game game;
    const Side side;

private:
    float plainWorth(const Candidate& candidate) const;
    void charge(Candidate& candidate) const;

    std::vector<Action> offered_;
    Pieces cards_;                     ///< that can be played
    ArrayBy<PieceId, float> worths_;   ///< by the weights
    ArrayBy<PieceId, float> premiums_; ///< on top of that, for its event
    float idle_ = 0;                   ///< what a free card comes to if it does nothing
};

inline void append(std::vector<Candidate>& candidates, std::vector<Candidate> more) {
    std::ranges::move(more, std::back_inserter(candidates));
}

} // namespace ww::ai
