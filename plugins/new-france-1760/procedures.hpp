#pragma once

#include "game.hpp"
#include "sandtable/offers.hpp"
#include "sandtable/procedure.hpp"

#include <variant>

namespace newfrance {

enum class Verb : std::uint8_t {
    Continue,
    EndTurn,
    Summer,
    Winter,
    NewYear,
    EndGame,
    First,
    Transport,
    Sail,
    Enter,
    Cancel,
    March,
    Regulars,
    Militia,
    Indians,
    Approach,
    Attack,
    Dislodged,
    Recall,
    Send,
    Done
};

using sdk::button;

inline constexpr std::array verbTable{
    st_verb{"continue", "Continue", nullptr, ST_NOTHING, ST_VERB_PUBLIC | ST_VERB_RECOVERS},
    button("end-turn", "End the turn", nullptr),
    button("summer", "Summer", nullptr),
    button("winter", "Winter", nullptr),
    button("new-year", "A new year has begun", nullptr),
    button("end-game", "The game is over", nullptr),
    st_verb{"first", "{} first", nullptr, ST_SEAT, ST_VERB_PUBLIC},
    button("transport", "Sea transport", "1"),
    st_verb{"sail", "Sail with {}", "1", ST_PIECE, ST_VERB_PUBLIC},
    st_verb{"enter", "Enter the hexes", nullptr, ST_NOTHING, ST_VERB_PUBLIC | ST_VERB_ARGUMENTS},
    button("cancel", "Never mind", nullptr),
    button("march", "How far inside the Safe Line?", "2"),
    button("regulars", "Regulars", "2"),
    button("militia", "Militia", "2"),
    button("indians", "Indians", "2"),
    button("approach", "Near Philadelphia", "6"),
    button("attack", "Philadelphia is attacked", "6"),
    button("dislodged", "It is destroyed or driven off", "4.4"),
    button("recall", "It stays: call the militia home", "4.5"),
    st_verb{"send", "Send {} home", "4.5", ST_PIECE, ST_VERB_PUBLIC},
    button("done", "No other goes", "4.9"),
};

using Action = sdk::Action<Verb>;
using Offers = sdk::Offers<Verb>;
struct Next;

/// A decision of the side on turn, or of the French while that is not known.
struct OnTurn {
    static SeatId actor(const Game& game) {
        return game.onTurn() == game.facts.british ? game.facts.british : game.facts.french;
    }
    static std::optional<st_range> range(const Game& /*game*/, Action /*action*/) { return st_range{0, 99}; }
};

/// The root: one side plays its turn on the printed game.
struct Turn : OnTurn {
    static constexpr auto name = "turn";

    static void fields(sdk::Archive& /*archive*/) {}
    static Next run(Game& game);
    static sdk::Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
};

/// Opens a game turn: its year, its season and who begins, from the typed turn track or else from the
/// players.
struct Calendar : OnTurn {
    static constexpr auto name = "calendar";

    static void fields(sdk::Archive& /*archive*/) {}
    static Next run(Game& game);
    static sdk::Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
};

struct Transport : OnTurn {
    static constexpr auto name = "sea-transport";
    PieceId unit = PieceId::None; ///< once it is chosen

    void fields(sdk::Archive& archive) { archive("unit", unit); }
    Next run(Game& game) const;
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

/// Works out how far a unit goes inside the Safe Line.
struct March : OnTurn {
    static constexpr auto name = "safe-line";
    enum class Troops : std::uint8_t { Unchosen, Regulars, Militia, Indians };
    static constexpr std::array troopIds{"unchosen", "regulars", "militia", "indians"};
    Troops troops = Troops::Unchosen;
    int usual = ST_NONE;  ///< hexes, until known
    int forced = ST_NONE; ///< more, with a forced march

    void fields(sdk::Archive& archive) {
        archive("troops", troops, {"unchosen", "regulars", "militia", "indians"})("usual", usual)("forced",
                                                                                                  forced);
    }
    Next run(Game& game);
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

/// Asks for a distance on the printed map.
struct Distance : OnTurn {
    static constexpr auto name = "distance";
    bool betweenRaiders = false; ///< before the French turn can end; otherwise to Philadelphia

    void fields(sdk::Archive& archive) { archive("between-raiders", betweenRaiders); }
    static Next run(Game& game);
    sdk::Message prompt(const Game& game) const;
    static void offer(const Game& game, Offers& offers);
    Next act(Game& game, Action action) const;
};

/// Rule 4: the British deal with each raider before anything else.
struct Alarms {
    static constexpr auto name = "raiding-parties";
    int towns = 0; ///< that have been seen to

    void fields(sdk::Archive& archive) { archive("towns", towns); }
    Next run(Game& game);
};

struct Alarm : OnTurn {
    static constexpr auto name = "raider";
    PlaceId town = PlaceId::None;
    bool recalling = false;

    void fields(sdk::Archive& archive) { archive("town", town)("recalling", recalling); }
    Next run(Game& game);
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

using Procedure = std::variant<Turn, Calendar, Transport, March, Distance, Alarms, Alarm>;

struct Next : sdk::Transition<Procedure> {
    using Transition::Transition;
};

/// Hands over to the other side, or to the next game turn.
Next passTheTurn(Game& game);

/// Rule 1.
sdk::Refusal whyNoTransport(const Game& game);
/// Rules 4.1 and 4.2. `atRest` if the French are ending their turn: a retreat may leave a raider anywhere.
sdk::Refusal whyNotThere(const Game& game, PieceId intruder, bool atRest);
/// Rules 4.7 and 4.8: marks and unmarks the militia on their way home.
void reviewRecalls(Game& game);

/// Rule 3, as a side's turn begins.
void releaseBonuses(Game& game);
/// Rule 6. It never puts the muster off.
void provokeQuakers(Game& game, Quakers urgency);
/// Rule 6, as the British turn begins.
void musterQuakers(Game& game);

} // namespace newfrance
