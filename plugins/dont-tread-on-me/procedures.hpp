#pragma once

#include "game.hpp"
#include "sandtable/offers.hpp"
#include "sandtable/procedure.hpp"
#include "sandtable/roll.hpp"

#include <variant>

namespace tread {

// The terrains and the results are in the order of their own enumerations.
enum class Verb : std::uint8_t {
    Continue,
    Fight,
    NextPhase,
    Yes,
    No,
    Enter,
    Boston,
    Caribbean,
    Wilderness,
    Farm,
    Town,
    Fort,
    React,
    Done,
    Roll,
    AE,
    DE,
    AR,
    DR,
    ARP,
    DRP,
    CA,
    EX,
    Retreat,
    BySea,
    IntoTheFleet,
    Otherwise,
    Lose,
    LoseMilitia
};

using sdk::button;

inline constexpr std::array verbTable{
    st_verb{"continue", "Continue", nullptr, ST_NOTHING, ST_VERB_PUBLIC | ST_VERB_RECOVERS},
    st_verb{"fight", "Fight in {}", "1", ST_PLACE, ST_VERB_PUBLIC},
    button("next-phase", "Next phase", "1"),
    button("yes", "Yes", nullptr),
    button("no", "No", nullptr),
    st_verb{"enter", "Enter the number", nullptr, ST_NOTHING, ST_VERB_PUBLIC | ST_VERB_ARGUMENTS},
    button("boston", "Boston", "2"),
    button("caribbean", "The Caribbean", "2"),
    button("wilderness", "Wilderness", "5"),
    button("farm", "Farm", "5"),
    button("town", "Town", "5"),
    button("fort", "Fort", "5"),
    st_verb{"react", "Bring {} to the battle", "4", ST_PIECE, ST_VERB_PUBLIC},
    button("done", "No more Horse", "4"),
    button("roll", "Roll", "8"),
    button("ae", "AE", "8"),
    button("de", "DE", "8"),
    button("ar", "AR", "8"),
    button("dr", "DR", "8"),
    button("ar-p", "AR-P", "8"),
    button("dr-p", "DR-P", "8"),
    button("ca", "CA", "8"),
    button("ex", "EX", "8"),
    st_verb{"retreat", "Retreat to {}", "11", ST_PLACE, ST_VERB_PUBLIC},
    button("by-sea", "The only way out is by sea", "11"),
    button("into-the-fleet", "Only by sea, and the French Fleet is in the way", "11"),
    button("otherwise", "Something else: I will move them", "11"),
    st_verb{"lose", "Lose {}", "9", ST_PIECE, ST_VERB_PUBLIC},
    button("lose-militia", "Lose a point of militia", "9"),
};

using Action = sdk::Action<Verb>;
using Offers = sdk::Offers<Verb>;
struct Next;

/// It is a solitaire game: the British player makes every decision.
struct Solitaire {
    static SeatId actor(const Game& game) { return game.facts.british; }
};

/// The root: one of the three phases in which battles are fought.
struct BattlePhase : Solitaire {
    static constexpr auto name = "phase";

    static void fields(sdk::Archive& /*archive*/) {}
    static Next run(Game& game);
    static sdk::Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
};

struct Battle {
    static constexpr auto name = "battle";
    enum class Step : std::uint8_t { Gather, Intervention, Militia, Reaction, Combat, Disperse };
    PlaceId county = PlaceId::None;
    Step step = Step::Gather;

    void fields(sdk::Archive& archive) {
        archive("county", county)("step", step,
                                  {"gather", "intervention", "militia", "reaction", "combat", "disperse"});
    }
    Next run(Game& game);
    /// Whoever is left in the Battle Box goes back to the County.
    void skipped(Game& game) const;
};

/// Asks for one thing that only the printed game can tell, and puts the answer on the table.
struct LookUp : Solitaire {
    static constexpr auto name = "look-up";
    enum class Fact : std::uint8_t {
        BlueDie,
        FleetBase,
        Stronghold,
        Terrain,
        Loyalty,
        LoyalistMilitia,
        RebelMilitia,
        UnitValue
    };
    Fact fact = Fact::BlueDie;
    PlaceId county = PlaceId::None;
    PieceId unit = PieceId::None;
    int roll = 0; ///< on the Militia Table

    void fields(sdk::Archive& archive) {
        archive("fact", fact,
                {"blue-die", "fleet-base", "stronghold", "terrain", "loyalty", "loyalist-militia",
                 "rebel-militia", "unit-value"});
        archive("county", county)("unit", unit)("roll", roll);
    }
    static Next run(Game& game);
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    std::optional<st_range> range(const Game& game, Action action) const;
    Next act(Game& game, Action action) const;
};

struct Intervention {
    static constexpr auto name = "french-intervention";
    PlaceId county = PlaceId::None;

    void fields(sdk::Archive& archive) { archive("county", county); }
    Next run(Game& game) const;
};

struct MilitiaRoll {
    static constexpr auto name = "militia";
    PlaceId county = PlaceId::None;

    void fields(sdk::Archive& archive) { archive("county", county); }
    Next run(Game& game) const;
};

struct HorseReaction : Solitaire {
    static constexpr auto name = "horse-reaction";
    PlaceId county = PlaceId::None;

    void fields(sdk::Archive& archive) { archive("county", county); }
    Next run(Game& game) const;
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    static Next act(Game& game, Action action);
};

/// Rules 5 to 8: from the strengths to the result, and round again after a counterattack.
struct Combat : Solitaire {
    static constexpr auto name = "combat";
    PlaceId county = PlaceId::None;
    SeatId attacker = SeatId::None;
    bool counterattack = false;
    bool rolled = false; ///< and the player is looking up this column and die
    int column = 0;
    int die = 0;

    void fields(sdk::Archive& archive) {
        archive("county", county)("attacker", attacker)("counterattack", counterattack);
        archive("rolled", rolled)("column", column)("die", die);
    }
    Next run(Game& game) const;
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);

private:
    Next roll(Game& game);
    Next apply(Game& game, Result result);
};

struct Retreat : Solitaire {
    static constexpr auto name = "retreat";
    PlaceId county = PlaceId::None;
    SeatId loser = SeatId::None;

    void fields(sdk::Archive& archive) { archive("county", county)("loser", loser); }
    Next run(Game& game) const;
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
};

/// The winner of an exchange pays for it.
struct Exchange : Solitaire {
    static constexpr auto name = "exchange";
    PlaceId county = PlaceId::None;
    SeatId winner = SeatId::None;
    int owed = 0;

    void fields(sdk::Archive& archive) { archive("county", county)("winner", winner)("owed", owed); }
    Next run(Game& game);
    sdk::Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

using Procedure = std::variant<BattlePhase, Battle, LookUp, Intervention, MilitiaRoll, HorseReaction, Combat,
                               Retreat, Exchange>;

struct Next : sdk::Transition<Procedure> {
    using Transition::Transition;
};

/// Rule 10, for all of a side's units in the Battle Box and its militia.
void wipeOut(Game& game, SeatId side);
/// Rule 9.
Next beginExchange(Game& game, PlaceId county);

} // namespace tread
