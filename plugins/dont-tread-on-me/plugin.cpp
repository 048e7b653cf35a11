#include "procedures.hpp"
#include "sandtable/export.hpp"

namespace tread {
namespace {

struct DontTreadOnMe {
    using Facts = tread::Facts;
    using Shared = tread::Shared;
    using Game = tread::Game;
    using Procedure = tread::Procedure;
    using Verb = tread::Verb;

    static constexpr auto version = "1";
    static constexpr auto verbs = verbTable;
    static constexpr bool publicPrompts = true;

    static bool fits(const Game& game, SeatId seat, Action action) {
        if (seat != game.facts.british)
            return false;
        switch (action.verb) {
        case Verb::Fight:
        case Verb::Retreat: return game.isCounty(action.place());
        case Verb::React: return game.isCounty(game.table().placeOf(action.piece()));
        case Verb::Lose:
            return game.table().placeOf(action.piece()) == game.facts.battleBox &&
                   action.piece() != game.facts.marker;
        default: return action.verb == Verb::NextPhase;
        }
    }

    static void audit(const Game& game, const auto& waiting, const sdk::Output& out) {
        if constexpr (std::is_same_v<decltype(waiting), const BattlePhase&>)
            for (const SeatId side : {game.facts.british, game.facts.rebels})
                if (const Pieces left = game.fighting(side); !left.empty())
                    out.cite("1", "No battle is being fought, but {} holds {}.", game.facts.battleBox, left);
    }
};

} // namespace
} // namespace tread

const st_plugin* sandtable_plugin() {
    return sandtable::sdk::Export<tread::DontTreadOnMe>::plugin();
}
