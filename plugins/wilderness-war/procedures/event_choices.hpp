#pragma once

#include "procedures/replacements.hpp"

// The choices that belong to particular events. Each is written beside its event, in the events folder, and
// reads its terms from the card of the Action Phase.
namespace ww {

/// Spends an alliance's points on placing and restoring Indians.
struct Alliance {
    static constexpr auto name = "alliance";
    Pieces tribes;
    int halfPoints = 0;

    void fields(Archive& archive) { archive("tribes", tribes)("half-points", halfPoints); }
    Next run(Game& game);
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

/// Picks the space from which Indians desert.
struct Desertion {
    static constexpr auto name = "desertion";

    static void fields(Archive& /*archive*/) {}
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
    static bool decidesNext(const Game& /*game*/) { return true; }
};

/// Picks a stack for Small Pox, and takes its toll.
struct Epidemic {
    static constexpr auto name = "epidemic";
    PlaceId space = PlaceId::None; ///< once it is chosen

    void fields(Archive& archive) { archive("space", space); }
    Next run(Game& game);
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    Next act(Game& game, Action action);
    bool decidesNext(const Game& /*game*/) const { return space == PlaceId::None; }
};

/// Picks the siege that Bastions Repaired sets back.
struct Repairs {
    static constexpr auto name = "repairs";

    static void fields(Archive& /*archive*/) {}
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
    static bool decidesNext(const Game& /*game*/) { return true; }
};

/// Picks two French leaders to change places.
struct LeaderExchange {
    static constexpr auto name = "leader-exchange";
    PieceId first = PieceId::None;

    void fields(Archive& archive) { archive("first", first); }
    Next run(Game& game);
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action);
};

/// Picks a Department, and whether to raise or restore its Provincials.
struct ProvincialDraft {
    static constexpr auto name = "provincial-draft";

    static void fields(Archive& /*archive*/) {}
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
    static bool decidesNext(const Game& /*game*/) { return true; }
};

/// Names the kind of Provincial that a stingy Assembly sends home.
struct Disbanding {
    static constexpr auto name = "disbanding";

    static void fields(Archive& /*archive*/) {}
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
};

/// The other side discards one of the cards that the event names.
struct ForcedDiscard {
    static constexpr auto name = "forced-discard";

    static void fields(Archive& /*archive*/) {}
    Next run(Game& game) const;
    static SeatId actor(const Game& game) { return seatOf(enemyOf(game.phase().side)); }
    static Message prompt(const Game& game);
    static void offer(const Game& game, Offers& offers);
    static Next act(Game& game, Action action);
};

/// A side may take one of some cards back from the discard pile (5.22).
struct Recovery {
    static constexpr auto name = "recovery";
    Side side = Side::French;
    Pieces cards;
    bool costsACard = false; ///< 14.6

    void fields(Archive& archive) { archive("side", side)("cards", cards)("costs-a-card", costsACard); }
    Next run(Game& game) const;
    SeatId actor(const Game& /*game*/) const { return seatOf(side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
};

} // namespace ww
