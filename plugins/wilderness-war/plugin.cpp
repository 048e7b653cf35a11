#include "computer/computer.hpp"
#include "events/events.hpp"
#include "overruling/on_demand.hpp"
#include "overruling/waivers.hpp"
#include "previews/previews.hpp"
#include "procedures/procedures.hpp"
#include "purpose.hpp"
#include "rules/audit.hpp"
#include "rules/missed_moments.hpp"
#include "sandtable/export.hpp"

namespace ww {
namespace {

struct WildernessWar {
    using Facts = ww::Facts;
    using Shared = ww::Shared;
    using Game = ww::Game;
    using Procedure = ww::Procedure;
    using Verb = ww::Verb;
    using Purpose = ww::Purpose;
    using Call = ww::Call;
    using Previews = ww::Previews;
    using Computer = ai::Computer;

    static constexpr auto version = "1.3";
    static constexpr auto verbs = verbTable;
    static constexpr auto calls = callTable;
    static constexpr bool publicPrompts = true;

    static std::vector<st_milestone> milestones() { return eventMilestones(); }

    static Refusal whyNotNow(const Game& game, SeatId seat, Action action) {
        return ww::whyNotNow(game, sideOf(seat), action);
    }

    static bool fits(const Game& game, SeatId seat, Action action) {
        return ww::fits(game, sideOf(seat), action);
    }
    static Refusal whyNotByHand(const Game& game, st_ref thing) { return ww::whyNotByHand(game, thing); }
    static Stocktaking stocktaking(bool interrupting) { return {interrupting}; }

    static Refusal whyNotCall(const Game& game, SeatId seat, sdk::Action<Call> wanted) {
        return ww::whyNotCall(game, sideOf(seat), wanted);
    }
    static Next begin(Game& game, SeatId seat, sdk::Action<Call> wanted) {
        return beginCall(game, sideOf(seat), wanted);
    }

    template <class Waiting>
    static void audit(const Game& game, const Waiting& /*procedure*/, const sdk::Output& out) {
        reportBreaches(game, out);
        // Any other procedure runs the standing checks itself before play goes on.
        if constexpr (requires { Waiting::atLeisure; })
            reportConsequences(game, out);
    }
};

} // namespace
} // namespace ww

const st_plugin* sandtable_plugin() {
    return sandtable::sdk::Export<ww::WildernessWar>::plugin();
}
