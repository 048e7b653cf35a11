#pragma once

#include "procedures/combat.hpp"

// Raids and going home (10.0).
namespace ww {

Refusal whyNotRaid(const Game& game, PlaceId space);
/// The space, with the name of its fort if it is a stockade that is raided.
sdk::Alias raidTarget(const Game& game, PlaceId space);

struct Raid {
    static constexpr auto name = "raid";
    enum class Step : std::uint8_t { Militia, Blockhouses, Roll, Losses, Leaders, Finish };
    PlaceId space = PlaceId::None;
    Step step = Step::Militia;
    Pieces raiders; ///< afterwards, those whose raiding is over
    bool repelled = false;
    bool blockhousesPlayed = false;
    bool hitsLeaders = false;
    int stepsLost = 0;

    void fields(Archive& archive) {
        archive("space", space)("step", step,
                                {"militia", "blockhouses", "roll", "losses", "leaders", "finish"})("raiders",
                                                                                                   raiders);
        archive("repelled", repelled)("blockhouses-played", blockhousesPlayed)("hits-leaders", hitsLeaders);
        archive.optional("steps-lost", stepsLost);
    }
    Next run(Game& game);
    void returned(const Battle& battle) { repelled = !battle.attackerWon; }
    void returned(const Response& window) { blockhousesPlayed = window.played.any(); }
    static void skipped(Game& game) { releaseSpace(game); }
    static SeatId actor(const Game& game) { return seatOf(enemyOf(game.phase().side)); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return step == Step::Militia; }

    bool goesAhead(const Game& game) const;
    Pieces militiaAtHand(const Game& game) const;
    RaidChart::Column column(const Game& game) const;
    sdk::Modifiers modifiers(const Game& game) const;
    /// 10.32
    static bool endangersLeaders(int die, RaidChart::Column column) {
        return die == 1 || (die == 6 && column == RaidChart::Stockade);
    }
    Next roll(Game& game);
    /// Whether success would place a Raided marker (10.33).
    bool yieldsMarker(const Game& game) const;
    /// True if it placed a Raided marker.
    bool plunder(Game& game) const;
};

/// Every raid that the mover's Auxiliaries owe, in the order their owner likes.
struct Raids {
    static constexpr auto name = "raids";
    Pieces pending;

    void fields(Archive& archive) { archive("pending", pending); }
    Next run(Game& game);
    void returned(const Raid& raid) { pending -= raid.raiders; }
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    static Message prompt(const Game& game);
    void offer(const Game& game, Offers& offers) const;
    static Next act(Game& game, Action action);
};

/// The pieces of one space go home (10.4).
struct GoingHome {
    static constexpr auto name = "going-home";
    Side side = Side::French;
    PlaceId space = PlaceId::None;
    Pieces obliged;
    Pieces volunteers; ///< at year end, leaders and Coureurs who may go with an Indian
    Pieces picked;
    Spaces indiansWentTo;
    Spaces leadersWentTo;

    void fields(Archive& archive) {
        archive("side", side)("space", space)("obliged", obliged)("volunteers", volunteers)("picked", picked);
        archive("indians-went-to", indiansWentTo)("leaders-went-to", leadersWentTo);
    }
    Next run(Game& game);
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
    bool decidesNext(const Game& game) const { return remaining(game).any(); }

    Pieces remaining(const Game& game) const { return (obliged | volunteers) & game.at(space, side); }
    PlaceId openSettlement(const Game& game, PieceId indian) const;
    Spaces destinations(const Game& game) const;
    Pieces able(const Game& game, const Pieces& group, PlaceId to) const;
    Pieces party(const Game& game, PlaceId to) const;
    Refusal whyNot(const Game& game, const Pieces& group, PlaceId to) const;
    void send(Game& game, const Pieces& group, PlaceId to);
    void disperse(Game& game);
    void sendThoseWithoutChoice(Game& game);
};

} // namespace ww
