#include "computer/promise.hpp"

#include "rules/winter.hpp"

namespace ww::ai {

Promise::Promise(Situation& situation, Side side)
    : situation_(situation),
      position_(situation.position()),
      side_(side),
      hostile_(position_.hostileTo(side)),
      prizes_(position_.strongholds(enemyOf(side))),
      exposed_(situation.playsThisYear[side] <= 4 ? exposedToWinter(position_, side) : Spaces{}) {
    for (const Body& army : situation.bodies(enemyOf(side)))
        if (army.isArmy()) {
            const Atlas::Marches& marches = situation.marches(army.at, enemyOf(side));
            threatened_ |= position_.fortifications(side).where(
                [&](PlaceId space) { return marches.playsTo(space) <= 1.2F; });
        }
}

float Promise::of(const Body& movers, PlaceId goal) const {
    if (movers.hasDrilled)
        return forDrilled(movers, goal) * std::min(1.F, 0.15F + (real(movers.strength) / 14));
    return movers.units > 0 ? forAuxiliaries(movers, goal) : forLeader(movers, goal);
}

float Promise::forDrilled(const Body& movers, PlaceId goal) const {
    const Body& defenders = situation_.at(goal, enemyOf(side_));
    if (hostile_.contains(goal)) {
        if (defenders.units == 0)
            return movers.units == 1 && !prizes_.contains(goal) ? 7 : 3.5F;
        return 0.2F + (3.5F * battleOdds(situation_.lore, position_, movers, defenders, goal).win);
    }
    const Body& friends = situation_.at(goal, side_);
    const bool sheltered =
        position_.map.homeland[side_].contains(goal) || position_.fortifications(side_).contains(goal);
    float promise =
        0.2F + std::clamp(0.15F * real(stepsToEnemy(movers.at) - stepsToEnemy(goal)), -0.15F, 0.9F);
    promise += std::min(1.F, real(friends.drilled) / 10) + (friends.isArmy() ? 0.4F : 0);
    promise += position_.fortifications(side_).contains(goal) ? 0.3F : 0;
    promise += threatened_.contains(goal) ? 0.8F : 0;
    promise += position_.markers().sieges.contains(goal) || position_.map.keySpaces.contains(goal) ? 1.2F : 0;
    promise += position_.map[goal].landings.any() ? 0.8F : 0;
    promise += exposed_.contains(movers.at) && sheltered ? 1.5F : 0;
    return promise;
}

float Promise::forAuxiliaries(const Body& movers, PlaceId goal) const {
    const Lore& lore = situation_.lore;
    if (situation_.raidTargets(side_).contains(goal))
        return (hostile_.contains(goal) ? 0.6F : 1.1F) + (0.5F * real(movers.tactics));
    if (hostile_.contains(goal))
        return 0.8F * battleOdds(lore, position_, movers, situation_.at(goal, enemyOf(side_)), goal).win;
    if (position_.map.homeland[enemyOf(side_)].contains(goal))
        return 0; // a raid that could not score
    const Body& friends = situation_.at(goal, side_);
    const int closer = lore.movesToRaid(side_, movers.at) - lore.movesToRaid(side_, goal);
    const int targets = (lore.raidRange(side_, goal) & situation_.raidTargets(side_)).size();
    return 0.05F + (closer > 0 ? 0.5F + (0.03F * real(std::min(targets, 8))) : 0) +
           (friends.isArmy() && !friends.hasWoodsmen ? 0.6F : 0) +
           (friends.senior != PieceId::None ? 0.15F : 0);
}

float Promise::forLeader(const Body& leader, PlaceId goal) const {
    const Body& troops = situation_.at(goal, side_);
    if (troops.units == 0)
        return 0.02F * real(stepsToEnemy(leader.at) - stepsToEnemy(goal));
    const Counters& counters = position_.counters;
    const float merit = meritOf(counters[leader.senior]);
    const float improvement = merit - (troops.senior == PieceId::None ? 0 : meritOf(counters[troops.senior]));
    const float needed = std::max(improvement, troops.units > troops.command ? 1.F : 0.1F);
    const bool idle =
        situation_.at(leader.at, side_).senior != leader.senior || situation_.at(leader.at, side_).units == 0;
    return needed * std::min(1.F, real(troops.strength) / 12) * (idle ? 0.8F : 0.4F);
}

int Promise::stepsToEnemy(PlaceId from) const {
    int& known = stepsToEnemy_[from];
    if (known == 0) {
        known = 20;
        for (const PlaceId prize : prizes_)
            known = 1 + std::min(known - 1, position_.map.distance(from, prize));
    }
    return known - 1;
}

} // namespace ww::ai
