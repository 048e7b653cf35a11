#pragma once

#include "procedures/combat.hpp"
#include "procedures/movement.hpp"
#include "procedures/raid.hpp"
#include "procedures/sequence.hpp"
#include "procedures/siege.hpp"

#include <utility>
#include <variant>

namespace ww {

using Procedure = std::variant<Turn, ActionPhase, Activation, Muster, Construction, Demolition, Response,
                               ProvincialLimits, Attrition, StandingChecks, Move, EnterSpace, Interception,
                               Shelter, Avoidance, Battle, Firefight, Losses, Elimination, Retreat, SiegeRoll,
                               Assault, CoehornsWindow, Surrender, Massacre, Raids, Raid, GoingHome>;

struct Next : sdk::Transition<Procedure> {
    using Transition::Transition;
};

/// Takes the only action there is, and otherwise asks.
template <class Deciding>
Next askUnlessForced(Deciding& procedure, Game& game) {
    const Offers offers = tally(procedure, game);
    return offers.count() == 1 ? procedure.act(game, offers.last()) : ask();
}

} // namespace ww
