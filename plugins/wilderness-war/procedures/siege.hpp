#pragma once

#include "procedures/combat.hpp"

// Sieges and assaults (8.2, 9.0). The besieger is the mover.
namespace ww {

Refusal whyNotSiegeRoll(const Game& game);
Refusal whyNotAssault(const Game& game);
/// The siege level from which the space can be assaulted (8.24).
int assaultLevel(const Position& position, PlaceId space);
/// In VP (13.2).
int strongholdValue(const Position& position, PlaceId space);

struct CoehornsWindow {
    static constexpr auto name = "coehorns-window";
    PlaceId space = PlaceId::None;
    int sidesAsked = 0;
    bool played = false;

    void fields(Archive& archive) { archive("space", space)("sides-asked", sidesAsked)("played", played); }
    Next run(Game& game);
    void returned(const Response& window) { played = window.played.any(); }
};

struct SiegeRoll {
    static constexpr auto name = "siege-roll";
    enum class Step : std::uint8_t { Coehorns, Summons, Offer, Roll, Decide };
    PlaceId space = PlaceId::None;
    Step step = Step::Coehorns;
    bool surrendered = false;

    void fields(Archive& archive) {
        archive("space", space)("step", step, {"coehorns", "summons", "offer", "roll", "decide"})(
            "surrendered", surrendered);
    }
    Next run(Game& game);
    void returned(const Response& window) { surrendered = window.played.any(); }
    static SeatId actor(const Game& game) { return seatOf(game.phase().side); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
    bool decidesNext(const Game& /*game*/) const { return step == Step::Decide; }

    sdk::Modifiers modifiers(const Game& game) const;
    int levelAfter(const Game& game, int rise) const {
        return std::min(highestSiegeLevel, game.siegeLevel(space) + rise);
    }
    void roll(Game& game) const;
};

struct Assault {
    static constexpr auto name = "assault";
    enum class Step : std::uint8_t { Coehorns, Fire, Result, Finish };
    PlaceId space = PlaceId::None;
    Step step = Step::Coehorns;
    bool carried = false;

    void fields(Archive& archive) {
        archive("space", space)("step", step, {"coehorns", "fire", "result", "finish"})("carried", carried);
    }
    Next run(Game& game);
    void returned(const Firefight& fight) { carried = fight.carriesAssault(); }
    static void skipped(Game& game) { releaseSpace(game); }
};

/// The effect of Surrender!
struct Surrender {
    static constexpr auto name = "surrender";
    enum class Step : std::uint8_t { Take, Evacuate, Finish };
    PlaceId space = PlaceId::None;
    Step step = Step::Take;

    void fields(Archive& archive) { archive("space", space)("step", step, {"take", "evacuate", "finish"}); }
    Next run(Game& game);
    static void skipped(Game& game) { releaseSpace(game); }
    static SeatId actor(const Game& game) { return seatOf(enemyOf(game.phase().side)); }
    Message prompt(const Game& game) const;
    void offer(const Game& game, Offers& offers) const;
    Next act(Game& game, Action action) const;
    bool decidesNext(const Game& game) const {
        return step == Step::Evacuate && game.at(space, enemyOf(game.phase().side)).any();
    }
};

/// The window for Massacre!, and its effect, after the mover has taken a fortification.
struct Massacre {
    static constexpr auto name = "massacre";
    PlaceId space = PlaceId::None;
    bool asked = false;
    bool played = false;

    void fields(Archive& archive) { archive("space", space)("asked", asked)("played", played); }
    Next run(Game& game);
    void returned(const Response& window) { played = window.played.any(); }
};

} // namespace ww
