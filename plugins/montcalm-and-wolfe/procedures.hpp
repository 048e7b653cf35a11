#pragma once

#include "game.hpp"
#include "sandtable/offers.hpp"
#include "sandtable/procedure.hpp"

#include <variant>

namespace montcalm {

enum class Verb : std::uint8_t {
    Continue,
    BringIn,
    Enter,
    HoldBack,
    SendWest,
    Build,
    Raze,
    BuildAt,
    RazeAt,
    Cancel,
    EndTurn
};

using sdk::button;

inline constexpr std::array verbTable{
    st_verb{"continue", "Continue", nullptr, ST_NOTHING, ST_VERB_PUBLIC | ST_VERB_RECOVERS},
    st_verb{"bring-in", "Bring {} onto the map", "8", ST_PIECE, ST_VERB_PUBLIC},
    st_verb{"enter", "Enter at {}", "8", ST_PLACE, ST_VERB_PUBLIC},
    button("hold-back", "Hold it back", "8"),
    st_verb{"send-west", "Send Regulars west", "9", ST_NOTHING, ST_VERB_PUBLIC | ST_VERB_ARGUMENTS},
    button("build", "Build a fort", "1"),
    button("raze", "Destroy a fort", "4"),
    st_verb{"build-at", "Build a fort at {}", "1", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"raze-at", "Destroy the fort at {}", "4", ST_PLACE, ST_VERB_PUBLIC},
    button("cancel", "Never mind", nullptr),
    button("end-turn", "End the turn", "7"),
};

using Action = sdk::Action<Verb>;
using Offers = sdk::Offers<Verb>;
struct Next;

/// The root: one side moves and fights by hand.
struct Turn {
    static constexpr auto name = "turn";

    static void fields(sdk::Archive& /*archive*/) {}
    static Next run(Game& game);
    static SeatId actor(const Game& game) { return game.onTurn(); }
    static sdk::Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static std::optional<st_range> range(const Game& game, Action action);
    static Next act(Game& game, Action action);
};

/// Empties the month's box of the pieces of the side on turn.
struct Reinforcements {
    static constexpr auto name = "reinforcements";

    static void fields(sdk::Archive& /*archive*/) {}
    static Next run(Game& game);
};

struct Arrival {
    static constexpr auto name = "arrival";
    PieceId unit = PieceId::None;

    void fields(sdk::Archive& archive) { archive("unit", unit); }
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return game.onTurn(); }
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
};

/// Asks where. It is a step of its own, so that a stray click on a stack builds and destroys nothing.
struct FortWork {
    static constexpr auto name = "fort-work";
    bool building = true;

    void fields(sdk::Archive& archive) { archive("building", building); }
    static Next run(Game& game);
    static SeatId actor(const Game& game) { return game.onTurn(); }
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    static Next act(Game& game, Action action);
    /// Whether there is anywhere to do it.
    bool possible(const Game& game) const;
};

using Procedure = std::variant<Turn, Reinforcements, Arrival, FortWork>;

struct Next : sdk::Transition<Procedure> {
    using Transition::Transition;
};

/// The pieces that the side on turn could bring in now.
Pieces unitsWaiting(const Game& game);
/// Rule 8: after each side's turn, sees whether the British have won their Indians, or lost them for good.
void checkGarrisons(Game& game);
/// Rule 3.
sdk::Refusal whyNotAtTiconderoga(const Game& game);
/// Rule 4: the side on turn keeps the forts that it has taken and spared.
void occupyForts(Game& game);

// Rule 9.
void scoreRazing(Game& game, PlaceId hex);
void scoreTurn(Game& game);
void finishGame(Game& game);

} // namespace montcalm
