#include "computer.hpp"
#include "previews.hpp"
#include "sandtable/export.hpp"

namespace millford {
namespace {

struct MillFord {
    using Facts = millford::Facts;
    using Shared = millford::Shared;
    using Game = millford::Game;
    using Procedure = millford::Procedure;
    using Verb = millford::Verb;
    using Previews = millford::Previews;
    using Computer = millford::Computer;

    static constexpr auto version = "1.1";
    static constexpr auto verbs = verbTable;
    static constexpr bool publicPrompts = true;

    /// What the players may do anyway: anything, with any hex or any unit on the board.
    static bool fits(const Game& game, SeatId /*seat*/, Action action) {
        switch (verbs.at(sdk::slotOf(action.verb)).target_kind) {
        case ST_PLACE: return game.facts.hexes.contains(action.place());
        case ST_PIECE: return game.facts.units.contains(action.piece()) && game.onBoard(action.piece());
        default: return true;
        }
    }

    static void audit(const Game& game, const auto& /*waiting*/, const sdk::Output& out) {
        for (const PieceId unit : game.facts.units) {
            const PlaceId hex = game.table().placeOf(unit);
            if (const sdk::Refusal refusal = game.onBoard(unit) ? whyNotStand(game, unit, hex) : sdk::allowed)
                out.cite(refusal.rule, "{} at {}: {}", unit, hex, refusal.reason);
        }
    }
};

} // namespace
} // namespace millford

const st_plugin* sandtable_plugin() {
    return sandtable::sdk::Export<millford::MillFord>::plugin();
}
