#pragma once

#include "procedures/bidding.hpp"
#include "procedures/by_hand.hpp"
#include "procedures/combat.hpp"
#include "procedures/event_choices.hpp"
#include "procedures/movement.hpp"
#include "procedures/raid.hpp"
#include "procedures/sequence.hpp"
#include "procedures/siege.hpp"

#include <utility>
#include <variant>

namespace ww {

using Procedure =
    std::variant<Turn, ActionPhase, Activation, Muster, Construction, Demolition, Response, ProvincialLimits,
                 Attrition, StandingChecks, Move, EnterSpace, Interception, Shelter, Avoidance, Battle,
                 Firefight, Losses, Elimination, Retreat, SiegeRoll, Assault, CoehornsWindow, Surrender,
                 Massacre, Raids, Raid, GoingHome, Arrival, Restoration, PlaceOrRestore, TwoEliminations,
                 Alliance, Desertion, Epidemic, Repairs, LeaderExchange, ProvincialDraft, Disbanding,
                 ForcedDiscard, Recovery, SealedBids, Auction, Stocktaking, CalledEvent>;

struct Next : sdk::Transition<Procedure> {
    using Transition::Transition;
};

/// Ends a procedure that has contested a space, with the standing checks that waited for it.
inline Next endContest(Game& game) {
    releaseSpace(game);
    return become(StandingChecks{});
}

/// Takes the only action there is, and otherwise asks.
template <class Deciding>
Next askUnlessForced(Deciding& procedure, Game& game) {
    const Offers offers = tally(procedure, game);
    return offers.count() == 1 ? procedure.act(game, offers.last()) : ask();
}

/// The same, for a choice that may have nothing to choose from.
template <class Deciding>
Next askIfAnyChoice(Deciding& procedure, Game& game) {
    return tally(procedure, game).count() > 0 ? askUnlessForced(procedure, game) : done();
}

} // namespace ww
