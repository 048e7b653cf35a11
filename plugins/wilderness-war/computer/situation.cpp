#include "computer/situation.hpp"

#include "rules/supply.hpp"

namespace ww::ai {

void Situation::read(const Position& now) {
    position_ = &now;
    for (const Side side : bothSides) {
        bodies_[side].clear();
        occupied_[side] = {};
        for (const PieceId piece : now.onMap(side)) {
            const PlaceId space = now.where(piece);
            if (!occupied_[side].contains(space)) {
                occupied_[side].insert(space);
                slots_[side][space] = static_cast<std::uint8_t>(bodies_[side].size());
                bodies_[side].push_back({.at = space, .besieged = now.inside().contains(piece)});
            }
            bodies_[side][slots_[side][space]].enlist(now, piece);
        }
        atlases_[side].turnTo(now, side);
        supplied_[side] = inSupply(now, side, now.map.all);

        const Side enemy = enemyOf(side);
        const Markers& markers = now.markers();
        raidTargets_[side] = ((now.map.homeland[enemy] - markers.raided[side]) | markers.stockades[enemy] |
                              now.alliedSettlements(enemy)) -
                             now.strongholds() - now.withUnits(enemy) - now.withDrilled(side) -
                             markers.stockades[side];
    }
    readClock();
}

void Situation::readClock() {
    const Position& now = *position_;
    const auto playsASeason = real(now.charts.handSizes.usual);
    const bool early = now.read<Season>(now.tracks.season) == Season::Early;
    onTurn = now.read<Side>(now.tracks.turn);
    seasonsToCome = (2 * std::max(0, now.scenario().lastYear - now.read(now.tracks.year))) + (early ? 1 : 0);
    for (const Side side : bothSides) {
        playsThisSeason[side] = now.read<bool>(now.tracks.passed[side])
                                    ? 0
                                    : real(now.table().stack(now.cards.hand[side]).size());
        playsThisYear[side] = playsThisSeason[side] + (early ? playsASeason : 0);
        playsLeft[side] = playsThisSeason[side] + (real(seasonsToCome) * playsASeason);
    }
    const float plays = (playsLeft[Side::French] + playsLeft[Side::British]) / 2;
    horizon = 1.25F * plays / (plays + playsASeason);
}

} // namespace ww::ai
