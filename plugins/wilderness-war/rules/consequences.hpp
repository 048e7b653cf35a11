#pragma once

#include "game.hpp"

namespace ww {

/// Something that follows at once from where the pieces stand.
struct Consequence {
    enum class Kind : std::uint8_t {
        AllianceBegins,
        AllianceEnds,
        FortressReverts,
        SiegeEnds,
        SiegeBegins,
        GarrisonComesOut,
        LeadersRetreat,
        UnfinishedFortFalls,
        AmphibLeaves,
        FieldworksAbandoned,
        KeySpaceTaken,
    };

    Kind kind;
    PlaceId space;
    Side side; ///< whose marker, garrison, leaders or gain it is; for a siege, the besieger
};

/// In the order in which they apply. Applying one may change the rest.
std::vector<Consequence> allConsequences(const Game& game);
/// What follows in the contested space waits until it is decided, and lone leaders until everyone has gone
/// home.
bool mustWait(const Game& game, const Consequence& consequence);
/// Those that need not wait.
std::vector<Consequence> pendingConsequences(const Game& game);

/// Applies a fortress's reversion or the taking of a key space.
void recordGain(Game& game, const Consequence& gain, bool scoring);

} // namespace ww
