#pragma once

#include "procedures/sequence.hpp"

// Battles, losses and retreats (7.0).
namespace ww {

struct Losses;

/// One side's fire, before the die.
struct Volley {
    int strength = 0;
    bool doubled = false;
    int column = 0;
    const char* shiftNote = "";
    sdk::Modifiers modifiers{};

    Message inWords(const Charts& charts) const;
    const char* strengthNote() const { return doubled ? " (doubled by Ambush!)" : ""; }
};

/// 7.7
constexpr bool endangersLeaders(int die, int stepsInflicted) {
    return (die == 1 || die == 6) && stepsInflicted > 0;
}

/// Both sides' fire, losses and leader checks, in a battle or an assault.
struct Firefight {
    static constexpr auto name = "firefight";
    enum class Kind : std::uint8_t { Battle, AttackerAmbushes, DefenderAmbushes, Assault };
    enum class Step : std::uint8_t { Open, FirstChecks, SecondChecks };
    Kind kind = Kind::Battle;
    PlaceId space = PlaceId::None;
    Side attacker = Side::French;
    PieceId commander = PieceId::None; ///< the activated one; `None` for a unit activated singly
    bool landing = false;
    Step step = Step::Open;
    PerSide<int> results;      ///< the steps that each side inflicts
    PerSide<bool> hitsLeaders; ///< 7.7

    void fields(Archive& archive) {
        archive("kind", kind, {"battle", "attacker-ambushes", "defender-ambushes", "assault"});
        archive("space", space)("attacker", attacker)("commander", commander)("landing", landing);
        archive("step", step, {"open", "first-checks", "second-checks"});
        archive("french-result", results[Side::French])("british-result", results[Side::British]);
        archive("french-hit", hitsLeaders[Side::French])("british-hit", hitsLeaders[Side::British]);
    }
    Next run(Game& game);

    Pieces fighters(const Game& game, Side side) const;
    bool isAmbush() const { return kind == Kind::AttackerAmbushes || kind == Kind::DefenderAmbushes; }
    /// The attacker, unless he is the ambusher.
    Side firstToSuffer() const { return kind == Kind::AttackerAmbushes ? enemyOf(attacker) : attacker; }
    /// Whose Tactics count, of the side's pieces that are `present`. `None` if nobody's do.
    PieceId tactician(const Game& game, Side side, const Pieces& present) const;
    sdk::Modifiers modifiers(const Game& game, Side side, const Pieces& present) const;
    Volley aim(const Game& game, Side side, const Pieces& present) const;
    void fire(Game& game, Side side);
    Losses lossesOf(Side side, int steps) const;
    Next suffer(Side side) const;
    /// 9.2
    bool carriesAssault() const { return results[attacker] > results[enemyOf(attacker)]; }
};

struct Battle {
    static constexpr auto name = "battle";
    enum class Step : std::uint8_t {
        Militia,
        Garrison,
        AttackerCards,
        DefenderCards,
        Fire,
        Result,
        DefenderRetreat
    };
    PlaceId space = PlaceId::None;
    Side attacker = Side::French;
    PieceId commander = PieceId::None;
    PlaceId cameFrom = PlaceId::None; ///< closed to retreating defenders
    Spaces fallback;                  ///< open to retreating attackers
    bool landing = false;
    bool attackerMustLeave = false; ///< 6.712
    Pieces sallied;                 ///< came out of the stronghold, and go back if beaten
    Pieces militia;
    Step step = Step::Militia;
    PerSide<Pieces> cardsPlayed;
    PerSide<bool> worthBeating; ///< 7.81
    PerSide<int> results;
    bool attackerWon = false;
    bool defenderRetreats = false;
    bool overrun = false;

    void fields(Archive& archive);
    Next run(Game& game);
    void returned(const Response& window) { cardsPlayed[window.side] = window.played; }
    void returned(const Firefight& firefight) { results = firefight.results; }
    SeatId actor(const Game& game) const;
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return step <= Step::Garrison; }

    Side defender() const { return enemyOf(attacker); }
    Pieces reinforcements(const Game& game) const;
    Pieces fittingCards(const Game& game, Side side) const;
    Response window(const Game& game, Side side) const;
    Next join(Game& game);
    Next openFire(Game& game);
    /// Sets who has won, from `results` and from which sides have units left.
    void judge(const Game& game, bool attackersStand, bool defendersStand);
    Next decide(Game& game);
};

/// The owner takes step losses, one at a time (7.6, 9.14, 10.31, 14.2, Small Pox).
struct Losses {
    static constexpr auto name = "losses";
    enum class Kind : std::uint8_t { Battle, Assault, Raid, Disease, Militia };
    Kind kind = Kind::Battle;
    Side side = Side::French;
    PlaceId space = PlaceId::None;
    int steps = 0;
    int drilledSteps = 0; ///< how many of them must come from Drilled Troops

    void fields(Archive& archive) {
        archive("kind", kind, {"battle", "assault", "raid", "disease", "militia"})("side", side)(
            "space", space)("steps", steps)("drilled-steps", drilledSteps);
    }
    Next run(Game& game);
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& game) const { return steps > 0 && units(game).any(); }

    Pieces units(const Game& game) const;
    bool drilledFirst(const Game& game) const;
    bool freeChoice() const { return kind == Kind::Raid || kind == Kind::Militia; }
    const char* rule() const;
    Refusal whyNot(const Game& game, PieceId unit) const;
    bool orderIsImmaterial(const Game& game, const Pieces& eligible) const;
};

/// A side chooses which of a set of pieces are eliminated.
struct Elimination {
    static constexpr auto name = "elimination";
    enum class Cause : std::uint8_t { Attrition, Assemblies, Event, Recall };
    Cause cause = Cause::Attrition;
    Side side = Side::French;
    Pieces candidates;
    int spared = 0; ///< not a count of those to go, so that one removed by hand counts too

    void fields(Archive& archive) {
        archive("cause", cause, {"attrition", "assemblies", "event", "recall"})("side", side)(
            "candidates", candidates)("spared", spared);
    }
    Next run(Game& game) const;
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& game) const { return (candidates & game.onMap()).any(); }

    const char* rule() const;
    void remove(Game& game, const Pieces& pieces) const;
};

/// 7.9. Pieces go all together unless the owner first picks some to go separately.
struct Retreat {
    static constexpr auto name = "retreat";
    Side side = Side::French;
    PlaceId space = PlaceId::None;
    Pieces pieces;
    Spaces routes;
    bool mayGoInside = false;
    Pieces picked;
    bool disputed = false; ///< nobody has been sent or lost yet, and the owner wants a way out for all

    /// Any way but the one the enemy came by, into their own stronghold, or by sea from an Amphib marker.
    static Retreat asDefenders(const Game& game, Side side, PlaceId space, const Pieces& pieces,
                               PlaceId barred);

    void fields(Archive& archive) {
        archive("side", side)("space", space)("pieces", pieces)("routes", routes)(
            "may-go-inside", mayGoInside)("picked", picked)
            .optional("disputed", disputed);
    }
    Next run(Game& game);
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    static bool decidesNext(const Game& /*game*/) { return true; }

    void heldUp() { disputed = true; }

    Pieces remaining(const Game& game) const { return pieces & game.outside(space, side); }
    Pieces party(const Game& game, PlaceId to) const;
    Spaces destinations(const Game& game, const Pieces& group) const;
    Refusal whyNot(const Game& game, const Pieces& group, PlaceId to) const;
    Refusal whyNotInside(const Game& game, const Pieces& group) const;
    void send(Game& game, const Pieces& group, PlaceId to) const;
    void sendInside(Game& game, const Pieces& group) const;
};

/// Adjacent spaces but the one barred, and for the British at an Amphib marker their ports (6.81, 7.91).
Spaces waysOut(const Game& game, Side side, PlaceId space, PlaceId barred);

} // namespace ww
