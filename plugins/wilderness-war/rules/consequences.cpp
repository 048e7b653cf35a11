#include "rules/consequences.hpp"

namespace ww {
namespace {

using Kind = Consequence::Kind;

Spaces withDrilled(const Game& game, Side side, const Spaces& among) {
    return among.where([&](PlaceId space) { return game.at(space, side).overlaps(game.counters.drilled); });
}

Spaces properSieges(const Game& game, Side besieger) {
    return game.strongholds(enemyOf(besieger)) & game.withUnitsOutside(besieger);
}

Spaces spacesWhere(const Game& game, Kind kind, Side side) {
    const Markers& markers = game.markers();
    const Side enemy = enemyOf(side);
    switch (kind) {
    case Kind::AllianceBegins: return game.alliedSettlements(side) - markers.allied[side];
    case Kind::AllianceEnds: return markers.allied[side] - game.alliedSettlements(side);
    case Kind::FortressReverts:
        return (markers.fortresses[enemy] & game.map.homeland[side]) - game.withUnits(enemy) -
               game.amphibs(enemy);
    case Kind::SiegeEnds: {
        // A marker left by hand where there is no stronghold is counted as French, to be told once.
        const Spaces besieging = side == Side::French ? markers.sieges - game.strongholds(side)
                                                      : markers.sieges & game.strongholds(enemy);
        return besieging - properSieges(game, side);
    }
    case Kind::SiegeBegins: return properSieges(game, side) - game.withUnitsOutside(enemy) - markers.sieges;
    case Kind::GarrisonComesOut:
        return game.where(game.inside() & game.onMap(side)) - (markers.sieges & game.strongholds(side));
    case Kind::LeadersRetreat:
        return (game.where((game.onMap(side) & game.counters.leaders) - game.inside()) &
                game.hostileTo(side)) -
               game.withUnitsOutside(side);
    case Kind::UnfinishedFortFalls:
        return withDrilled(game, enemy, markers.unfinishedForts[side] & game.solelyOccupiedBy(enemy));
    case Kind::AmphibLeaves: {
        const Spaces abandoned = game.amphibs(side) - game.occupiedBy(side);
        return withDrilled(game, enemy, abandoned) | (abandoned & game.unbesiegedFortifications(enemy));
    }
    case Kind::KeySpaceTaken:
        return (game.map.keySpaces & game.solelyOccupiedBy(side)).where([&](PlaceId space) {
            return game.read<Side>(game.map[space].holderTrack) != side;
        });
    }
    return {};
}

} // namespace

std::vector<Consequence> pendingConsequences(const Game& game) {
    std::vector<Consequence> pending;
    for (const Kind kind : {Kind::AllianceBegins, Kind::AllianceEnds, Kind::FortressReverts, Kind::SiegeEnds,
                            Kind::SiegeBegins, Kind::GarrisonComesOut, Kind::LeadersRetreat,
                            Kind::UnfinishedFortFalls, Kind::AmphibLeaves, Kind::KeySpaceTaken}) {
        for (const Side side : bothSides)
            for (const PlaceId space : spacesWhere(game, kind, side))
                if (space != game.phase().contested || kind == Kind::AllianceBegins ||
                    kind == Kind::AllianceEnds)
                    pending.push_back({kind, space, side});
    }
    return pending;
}

} // namespace ww
