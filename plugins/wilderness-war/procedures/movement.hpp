#pragma once

#include "procedures/combat.hpp"

// Movement, and the enemy's reactions to it (6.0, 8.1).
namespace ww {

/// One mover's whole activation.
struct Move {
    static constexpr auto name = "move";
    static constexpr bool atLeisure = true;
    enum class Step : std::uint8_t { Start, Weather, Moving };
    Step step = Step::Start;
    bool weatherPlayed = false;

    void fields(Archive& archive) {
        archive("step", step, {"start", "weather", "moving"})("weather-played", weatherPlayed);
    }
    Next run(Game& game);
    void returned(const Response& window) { weatherPlayed = window.played.any(); }
    static void skipped(Game& game) { releaseSpace(game); }
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& game) const {
        return step == Step::Moving && game.moverSpace() != PlaceId::None;
    }
    static bool fits(const Game& game, Action action);
};

/// The roll to intercept or to avoid battle (6.71, 6.8).
struct ReactionRoll {
    ReactionRoll(const Game& game, PieceId lead);
    bool succeedsWith(int total) const { return total >= needed; }
    Message inWords() const { return {"Needs {} or more", needed}; }

    int needed;
    sdk::Modifiers modifiers;
};

/// One attempt to intercept the mover (6.7).
struct Interception {
    static constexpr auto name = "interception";
    PlaceId space = PlaceId::None;
    bool infiltrating = false;
    bool covered = false; ///< 6.722
    bool named = false;
    PieceId lead = PieceId::None;
    Pieces group; ///< afterwards, those who did intercept

    void fields(Archive& archive) {
        archive("space", space)("infiltrating", infiltrating)("named", named)("lead", lead)("group", group)
            .optional("covered", covered);
    }
    Next run(Game& game);
    void returned(const Muster& muster) { group = muster.chosen; }
    static SeatId actor(const Game& game) { return seatOf(enemyOf(game.phase().side)); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return !named; }

    Muster musterFor(const Game& game, PieceId piece) const;
    Refusal whyNot(const Game& game, PieceId piece) const;
};

/// The owner puts pieces inside his stronghold (8.1).
struct Shelter {
    static constexpr auto name = "shelter";
    Side side = Side::French;
    PlaceId space = PlaceId::None;
    Pieces mustFight;

    void fields(Archive& archive) { archive("side", side)("space", space)("must-fight", mustFight); }
    Next run(Game& game) const;
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
    static bool decidesNext(const Game& /*game*/) { return true; }
};

/// One attempt to avoid battle (6.8).
struct Avoidance {
    static constexpr auto name = "avoidance";
    enum class Step : std::uint8_t { Name, Roll, Withdraw };
    PlaceId space = PlaceId::None;
    Step step = Step::Name;
    PieceId lead = PieceId::None;
    Pieces group;

    void fields(Archive& archive) {
        archive("space", space)("step", step, {"name", "roll", "withdraw"})("lead", lead)("group", group);
    }
    Next run(Game& game);
    void returned(const Muster& muster) { group = muster.chosen; }
    static SeatId actor(const Game& game) { return seatOf(enemyOf(game.phase().side)); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return step != Step::Roll; }

    Muster musterFor(const Game& game, PieceId piece) const;
    Spaces destinations(const Game& game) const;
    bool needsNoRoll(const Game& game, const Pieces& leaving) const;
    bool succeeds(Game& game) const;
};

/// The mover enters a space, and all that this sets off. A mover that attacks where it stands starts part
/// way.
struct EnterSpace {
    static constexpr auto name = "enter-space";
    enum class Step : std::uint8_t { Declare, Arrive, Intercept, Halt, Avoid, Fight, Hold, Capture, Finish };
    enum class Way : std::uint8_t { Overland, Infiltrating, BySea };
    PlaceId space = PlaceId::None;
    Step step = Step::Declare;
    Way way = Way::Overland;
    Pieces sallied;
    bool turnedBack = false;
    Pieces interceptors;
    bool fought = false;
    bool repulsed = false;
    bool overran = false;
    bool covered = false; ///< 6.722: the mover's side already held the space

    void fields(Archive& archive) {
        archive("space", space)(
            "step", step,
            {"declare", "arrive", "intercept", "halt", "avoid", "fight", "hold", "capture", "finish"});
        archive("way", way, {"overland", "infiltrating", "by-sea"})("sallied", sallied)("turned-back",
                                                                                        turnedBack);
        archive("interceptors", interceptors)("fought", fought)("repulsed", repulsed)("overran", overran)
            .optional("covered", covered);
    }
    Next run(Game& game);
    void returned(const Response& window) { turnedBack = window.played.any(); }
    void returned(const Interception& attempt) { interceptors = attempt.group; }
    void returned(const Battle& battle);
    static void skipped(Game& game) { releaseSpace(game); }

    Next declare(Game& game) const;
    Next turnBack(Game& game) const;
    Next arrive(Game& game);
    Next halt(Game& game) const;
    Next fight(Game& game) const;
    Next hold(Game& game);
    Next capture(Game& game) const;
};

/// A battle that the mover's side attacks in.
Battle moversBattle(const Game& game, PlaceId space);

} // namespace ww
