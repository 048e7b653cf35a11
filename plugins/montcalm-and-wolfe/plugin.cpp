#include "procedures.hpp"
#include "sandtable/export.hpp"

namespace montcalm {
namespace {

struct MontcalmAndWolfe {
    using Facts = montcalm::Facts;
    using Shared = montcalm::Shared;
    using Game = montcalm::Game;
    using Procedure = montcalm::Procedure;
    using Verb = montcalm::Verb;

    static constexpr auto version = "1";
    static constexpr auto verbs = verbTable;
    static constexpr bool publicPrompts = true;

    static bool fits(const Game& game, SeatId /*seat*/, Action action) {
        switch (action.verb) {
        case Verb::BringIn:
            return std::ranges::count(game.facts.monthBoxes, game.table().placeOf(action.piece())) > 0;
        case Verb::Enter:
        case Verb::BuildAt: return game.isHex(action.place());
        case Verb::RazeAt: return game.fortAt(action.place()) != PieceId::None;
        default: return action.verb != Verb::SendWest;
        }
    }

    static sdk::Refusal whyNotByHand(const Game& game, st_ref thing) {
        const Facts& facts = game.facts;
        if (thing.kind == ST_TRACK)
            return {"7", "The turn and the score are kept for you."};
        if (thing.kind != ST_PIECE)
            return sdk::allowed;
        const PieceId piece{thing.index};
        if (game.table().typeOf(piece) == facts.fort)
            return {"4",
                    "A fort is built and destroyed with the buttons under the prompt, so that it is scored."};
        const PlaceId at = game.table().placeOf(piece);
        if (at == facts.goneWest || at == facts.outOfPlay)
            return {"8", "What has left the game does not come back."};
        return sdk::refuseIf(at == facts.heldBack || std::ranges::count(facts.monthBoxes, at) > 0, "8",
                             "A reinforcement enters at its own time and place.");
    }

    static void audit(const Game& game, const auto& /*waiting*/, const sdk::Output& out) {
        const Facts& facts = game.facts;
        if (const sdk::Refusal refusal = whyNotAtTiconderoga(game))
            out.cite(refusal.rule, refusal.reason);
        for (const PlaceId hex : facts.permanentForts)
            if (game.fortAt(hex) == PieceId::None)
                out.cite("4", "The fort at {} can never be destroyed.", hex);
        if (game.strengthOf(game.britishRegularsAt(facts.goneWest)) > game.table().track(facts.sentWest))
            out.cite("9", "Regulars in {} count only if they were sent from {} with the button.",
                     facts.goneWest, facts.sites.exit);
    }
};

} // namespace
} // namespace montcalm

const st_plugin* sandtable_plugin() {
    return sandtable::sdk::Export<montcalm::MontcalmAndWolfe>::plugin();
}
