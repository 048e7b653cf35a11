#pragma once

#include "game.hpp"
#include "sandtable/offers.hpp"
#include "sandtable/procedure.hpp"
#include "sandtable/roll.hpp"

#include <variant>

namespace millford {

enum class Verb : std::uint8_t { Continue, Choose, Move, Attack, Stop, Retreat, EndTurn };

/// In the order of Verb: id, label, the rule to cite when it is tried out of turn, target, flags.
inline constexpr std::array verbTable{
    st_verb{"continue", "Continue", nullptr, ST_NOTHING, ST_VERB_PUBLIC | ST_VERB_RECOVERS},
    st_verb{"choose", "Act with {}", "1", ST_PIECE, ST_VERB_PUBLIC},
    st_verb{"move", "Move to {}", "2", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"attack", "Attack {}", "3", ST_PIECE, ST_VERB_PUBLIC},
    st_verb{"stop", "Stop here", nullptr, ST_NOTHING, ST_VERB_PUBLIC},
    st_verb{"retreat", "Retreat to {}", "4", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"end-turn", "End the turn", "1", ST_NOTHING, ST_VERB_PUBLIC},
};

using Action = sdk::Action<Verb>;
using Offers = sdk::Offers<Verb>;
struct Next;

/// The root. It has no fields: whose turn it is and who has acted are on the table.
struct Turn {
    static constexpr auto name = "turn";

    static void fields(sdk::Archive& /*archive*/) {}
    static Next run(Game& game);
    static SeatId actor(const Game& game) { return game.onTurn(); }
    static sdk::Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
};

/// One unit moves, and may then attack.
struct Advance {
    static constexpr auto name = "advance";
    PieceId unit = PieceId::None;
    int points = 0;

    void fields(sdk::Archive& archive) { archive("unit", unit)("points", points); }
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return game.onTurn(); }
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

/// An interrupt: the other seat decides in the middle of a turn.
struct Retreat {
    static constexpr auto name = "retreat";
    PieceId unit = PieceId::None;

    void fields(sdk::Archive& archive) { archive("unit", unit); }
    Next run(Game& game) const;
    SeatId actor(const Game& game) const {
        const SeatId owner = game.table().ownerOf(unit);
        return owner != SeatId::None ? owner : game.onTurn();
    }
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
};

using Procedure = std::variant<Turn, Advance, Retreat>;

struct Next : sdk::Transition<Procedure> {
    using Transition::Transition;
};

/// Rule 2, written once for listing, refusing and auditing.
sdk::Refusal whyNotStand(const Game& game, PieceId unit, PlaceId hex);

/// Rule 3, written once for the roll and its odds.
sdk::Modifiers attackModifiers(const Game& game, PieceId attacker, PieceId defender);
enum Outcome : std::uint8_t { Holds, Retreats, LossAndRetreat };
inline constexpr std::array outcomeNames{"The defender holds", "The defender retreats",
                                         "The defender takes a loss and retreats"};

} // namespace millford
