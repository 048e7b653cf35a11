#include "rules/consequences.hpp"

namespace ww {
namespace {

using Kind = Consequence::Kind;

Spaces properSieges(const Game& game, Side besieger) {
    return game.strongholds(enemyOf(besieger)) & game.withUnitsOutside(besieger);
}

/// The kind is a template argument so that only its own case is compiled into each use.
template <Kind kind>
Spaces spacesWhere(const Game& game, Side side) {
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
        return game.withPiecesInside(side) - (markers.sieges & game.strongholds(side));
    case Kind::LeadersRetreat:
        return (game.withLeadersOutside(side) & game.hostileTo(side)) - game.withUnitsOutside(side);
    case Kind::UnfinishedFortFalls:
        return (markers.unfinishedForts[side] & game.withDrilled(enemy)) - game.occupiedBy(side);
    case Kind::AmphibLeaves: {
        const Spaces abandoned = game.amphibs(side) - game.occupiedBy(side);
        return abandoned & (game.withDrilled(enemy) | game.unbesiegedFortifications(enemy));
    }
    case Kind::FieldworksAbandoned:
        if (!game.option(Option::FieldworksNeedDefenders))
            return {};
        return (markers.fieldworks - game.withUnits(side)).where([&](PlaceId space) {
            return game.marker(Marker::Fieldworks, space, seatOf(side)) != PieceId::None;
        });
    case Kind::KeySpaceTaken:
        return (game.map.keySpaces & game.solelyOccupiedBy(side)).where([&](PlaceId space) {
            return game.read<Side>(game.map[space].holderTrack) != side;
        });
    }
    return {};
}

template <Kind... kinds>
std::vector<Consequence> collect(const Game& game) {
    std::vector<Consequence> found;
    const auto add = [&](Kind kind, Side side, const Spaces& spaces) {
        if (spaces.any())
            for (const PlaceId space : spaces)
                found.push_back({kind, space, side});
    };
    ((add(kinds, Side::French, spacesWhere<kinds>(game, Side::French)),
      add(kinds, Side::British, spacesWhere<kinds>(game, Side::British))),
     ...);
    return found;
}

} // namespace

std::vector<Consequence> allConsequences(const Game& game) {
    using enum Consequence::Kind;
    if (game.settled())
        return {};
    return collect<AllianceBegins, AllianceEnds, FortressReverts, SiegeEnds, SiegeBegins, GarrisonComesOut,
                   LeadersRetreat, UnfinishedFortFalls, AmphibLeaves, FieldworksAbandoned, KeySpaceTaken>(
        game);
}

bool mustWait(const Game& game, const Consequence& consequence) {
    // 4.0 B.3: a leader whom the Indians leave may yet go with them, or be sent to a fortification.
    if (consequence.kind == Kind::LeadersRetreat && game.read<Stage>(game.tracks.stage) == Stage::GoingHome)
        return true;
    if (consequence.kind == Kind::AllianceBegins || consequence.kind == Kind::AllianceEnds)
        return false;
    const Phase& phase = game.phase();
    return consequence.space == phase.contested ||
           (phase.confinedTo != PlaceId::None && consequence.space != phase.confinedTo);
}

std::vector<Consequence> pendingConsequences(const Game& game) {
    std::vector<Consequence> pending = allConsequences(game);
    std::erase_if(pending, [&](const Consequence& consequence) { return mustWait(game, consequence); });
    return pending;
}

void recordGain(Game& game, const Consequence& gain, bool scoring) {
    const auto& [kind, space, side] = gain;
    if (kind == Kind::FortressReverts) {
        game.remove(Marker::Captured, space);
        game.log("8.24", "{} has no garrison, and reverts to the {}.", space, side);
        game.score(side, scoring ? game.charts.points.fortress : 0, "8.24", "regaining the fortress");
    } else {
        game.set(game.map[space].holderTrack, side);
        game.log("13.23", "The {} now hold {}.", side, space);
        game.score(side, scoring ? game.charts.points.keySpace : 0, "13.23", "holding it");
    }
}

} // namespace ww
