#include "procedures.hpp"
#include "sandtable/export.hpp"

namespace newfrance {
namespace {

struct NewFrance {
    using Facts = newfrance::Facts;
    using Shared = newfrance::Shared;
    using Game = newfrance::Game;
    using Procedure = newfrance::Procedure;
    using Verb = newfrance::Verb;

    static constexpr auto version = "1";
    static constexpr auto verbs = verbTable;
    static constexpr bool publicPrompts = true;

    static bool fits(const Game& game, SeatId seat, Action action) {
        const bool onUnit = action.verb == Verb::Sail || action.verb == Verb::Send;
        return seat == OnTurn::actor(game) && (!onUnit || !game.troopsOf(action.piece()).empty());
    }

    static void audit(const Game& game, const auto& /*waiting*/, const sdk::Output& out) {
        for (const PieceId unit : game.intruders())
            if (const sdk::Refusal refusal = whyNotThere(game, unit, false))
                out.cite(refusal.rule, "{}, at {}: {}", unit, game.table().placeOf(unit), refusal.reason);
    }
};

} // namespace
} // namespace newfrance

const st_plugin* sandtable_plugin() {
    return sandtable::sdk::Export<newfrance::NewFrance>::plugin();
}
