#pragma once

#include "procedures/next.hpp"

// The procedures that only play by hand leads to.
namespace ww {

/// The rules take over again, and ask what the table cannot tell them.
struct Stocktaking {
    static constexpr auto name = "stocktaking";
    static constexpr bool atLeisure = true;
    static constexpr bool byHand = true;

    enum class Step : std::uint8_t { Turn, Garrisons, Scores };
    bool interrupting = false;
    Step step = Step::Turn;
    bool carryOn = false;
    Spaces asked; ///< about their garrisons

    void fields(Archive& archive) {
        archive("interrupting", interrupting)("step", step, {"turn", "garrisons", "scores"});
        archive("carry-on", carryOn)("asked", asked);
    }
    Next run(Game& game);
    static SeatId actor(const Game& game) { return seatOf(game.read<Side>(game.tracks.turn)); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

/// The event of a card, outside any Action Phase.
struct CalledEvent {
    static constexpr auto name = "event";
    static constexpr bool byHand = true;

    bool begun = false;

    void fields(Archive& archive) { archive("begun", begun); }
    Next run(Game& game);
};

} // namespace ww
