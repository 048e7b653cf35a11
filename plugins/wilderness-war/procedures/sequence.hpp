#pragma once

#include "procedures/next.hpp"

// The sequence of play and the uses of a card (4.0, 5.0, 11.0).
namespace ww {

/// The root. Deals, ends seasons and years, and waits for the next card, all from the tracks.
struct Turn {
    static constexpr auto name = "turn";
    static constexpr bool atLeisure = true;

    static void fields(Archive& /*archive*/) {}
    static Next run(Game& game);
    static SeatId actor(const Game& game) { return seatOf(game.read<Side>(game.tracks.turn)); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
    static void handOver(Game& game, SeatId seat) { game.set(game.tracks.turn, sideOf(seat)); }
};

/// Does the next thing of B.3 to B.6, which the "phase" track names.
Next continueYearEnd(Game& game);

struct Attrition {
    static constexpr auto name = "attrition";
    Side side = Side::French;
    Spaces remaining;
    PlaceId flipping = PlaceId::None; ///< its eliminations are done, its full units not yet flipped
    bool called = false;              ///< by the players, and not as a step of the year's end

    void fields(Archive& archive) {
        archive("side", side)("remaining", remaining)("flipping", flipping).optional("called", called);
    }
    Next run(Game& game);
    void skipped(Game& game) const;
};

/// One card, from its play to the passing of the turn.
struct ActionPhase {
    static constexpr auto name = "action-phase";
    static constexpr bool atLeisure = true;
    enum class Step : std::uint8_t {
        Activate,
        BuildStockades,
        BuildForts,
        PlayEvent,
        AfterEvent,
        LastChance
    };
    Step step = Step::Activate;
    PieceId card = PieceId::None;

    void fields(Archive& archive) {
        archive("step", step,
                {"activate", "build-stockades", "build-forts", "play-event", "after-event", "last-chance"})(
            "card", card);
    }
    Next run(Game& game);
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
    static void skipped(Game& game);
};

/// Forms a force under a commander (5.34), to activate or to react with.
struct Muster {
    static constexpr auto name = "muster";
    PieceId commander = PieceId::None;
    Pieces pool;
    bool needsUnit = false;
    bool loneAuxiliaryOnly = false; ///< 6.721
    Pieces chosen;                  ///< the result; empty if an edit left no such force
    Pieces excused;                 ///< let in by the players, and left out of the tests

    void fields(Archive& archive) {
        archive("commander", commander)("pool", pool)("needs-unit", needsUnit)(
            "lone-auxiliary-only", loneAuxiliaryOnly)("chosen", chosen)
            .optional("excused", excused);
    }
    Next run(Game& game);
    SeatId actor(const Game& game) const { return seatOf(game.counters.sideOf(commander)); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return chosen.any(); }

    /// All who could serve under the commander, though perhaps not all at once.
    Pieces everyone(const Game& game) const;
    bool canFindUnit(const Game& game) const { return everyone(game).overlaps(game.counters.units); }
    Pieces withCommander(const Game& game) const;
    Refusal whyNot(const Game& game, const Pieces& all) const;
};

/// Names the pieces or forces that a card activates, then moves them one at a time (5.3).
struct Activation {
    static constexpr auto name = "activation";
    static constexpr bool atLeisure = true;
    int value = 0;
    bool campaign = false;
    bool naming = true;
    Pieces singles;
    std::array<Force, 2> forces;
    Pieces queued; ///< were still waiting when the last mover began

    void fields(Archive& archive) {
        archive("value", value)("campaign", campaign)("naming", naming)("singles", singles);
        archive("first", forces[0])("second", forces[1]).optional("queued", queued);
    }
    Next run(Game& game);
    void returned(const Muster& muster);
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return naming; }

    Pieces unnamed(const Game& game) const;
    /// The leads of the forces, and the single pieces.
    Pieces named(const Game& game) const;
    Pieces waiting(const Game& game) const { return named(game) - game.phase().spent; }
    void offerNames(const Game& game, Offers& offers) const;
    void offerSingles(const Game& game, Offers& offers, const Pieces& free) const;
    void finishNaming(Game& game);
    Next begin(Game& game, PieceId lead);
};

struct Construction {
    static constexpr auto name = "construction";
    static constexpr bool atLeisure = true;
    bool forts = false;
    int points = 0;
    Spaces started;

    void fields(Archive& archive) { archive("forts", forts)("points", points)("started", started); }
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    static bool decidesNext(const Game& /*game*/) { return true; }

    void offerSites(const Game& game, Offers& offers) const;
};

/// Removes one of a side's own works (5.46).
struct Demolition {
    static constexpr auto name = "demolition";
    static constexpr bool atLeisure = true;
    Side side = Side::French;

    void fields(Archive& archive) { archive("side", side); }
    static Next run(Game& game);
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    static Message prompt(const Game& game);
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
};

Refusal whyNotDemolish(const Game& game, Side side);

/// A window for response events (5.56). Whether it opens depends on public facts alone, so that the pause
/// tells nothing about a hand.
struct Response {
    static constexpr auto name = "response";
    Side side = Side::French;
    PlaceId space = PlaceId::None;
    Pieces fitting; ///< every card whose conditions hold
    Pieces played;
    Pieces barred; ///< are played at this moment too, but their conditions fail

    void fields(Archive& archive) {
        archive("side", side)("space", space)("fitting", fitting)("played", played)
            .optional("barred", barred);
    }
    Next run(Game& game) const;
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    static bool decidesNext(const Game& /*game*/) { return true; }
    bool fits(const Game& /*game*/, Action action) const {
        return action.verb != Verb::Respond || (fitting | barred).contains(action.piece());
    }
};

Response windowFor(const Game& game, Event event, Side side, PlaceId space, bool conditionsHold = true);
/// Whether to pause for one of `cards`. Unless the players have chosen to skip windows, it tells no secret.
bool mayRespond(const Game& game, Side side, const Pieces& cards);
void playResponse(Game& game, Side side, PieceId card);

/// Eliminates Provincials down to the Assemblies' limits (5.54).
struct ProvincialLimits {
    static constexpr auto name = "provincial-limits";

    static void fields(Archive& /*archive*/) {}
    static Next run(Game& game);
};

/// Applies everything that follows from where the pieces stand.
struct StandingChecks {
    static constexpr auto name = "standing-checks";

    static void fields(Archive& /*archive*/) {}
    static Next run(Game& game);
};

} // namespace ww
