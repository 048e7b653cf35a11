#include "computer/prospects.hpp"

#include "procedures/siege.hpp"

namespace ww::ai {
namespace {

constexpr float farthestMarch = 4.5F;  // in card plays
constexpr float farthestStrike = 2.2F; // at troops, who may be gone by then
constexpr float stepWorth = 0.1F;      // in VP

/// What an army may gain at one space.
struct Prospect {
    PlaceId target = PlaceId::None;
    float worth = 0;
};

/// The two best, at different spaces.
struct BestTwo {
    Prospect first;
    Prospect second;

    void consider(Prospect prospect) {
        if (prospect.worth > first.worth)
            std::swap(prospect, first);
        if (prospect.worth > second.worth && prospect.target != first.target)
            second = prospect;
    }
};

struct Hope {
    float gain;  ///< in VP, times its chance
    float plays; ///< until then
};

/// What is left of a chance that the enemy can take away: two thirds after one card play.
float fleeting(float plays) {
    const float slowness = 1 + (0.22F * plays);
    return 1 / (slowness * slowness);
}

/// The same for a prize that stays where it is: about an eighth less for each card play.
float lasting(float plays) {
    return 1 / (1 + (plays * (0.12F + (0.035F * plays))));
}

/// A march of any length takes a card.
float playsToMarch(float distance) {
    if (distance == 0)
        return 0;
    return distance <= 1 ? 0.8F + (0.2F * distance) : distance + 0.3F;
}

class Campaigner {
public:
    Campaigner(Situation& situation, Side side)
        : situation_(situation),
          position_(situation.position()),
          side_(side),
          enemy_(enemyOf(side)),
          strongholds_(position_.strongholds(enemy_)),
          keySpaces_(position_.map.keySpaces.where([&](PlaceId space) {
              return position_.read<Side>(position_.map[space].holderTrack) == enemy_;
          })),
          emptyStockades_(position_.markers().stockades[enemy_] - position_.withUnits(enemy_)),
          buildingSites_(situation.supplied(side) - position_.map.cultivated -
                         position_.fortifications(side) - position_.occupiedBy(enemy_)),
          refuges_(position_.map.cultivated | position_.fortifications(enemy_)),
          targets_(position_.fortifications(enemy_) | position_.withDrilled(enemy_) | keySpaces_) {
        enemyArmies_.reserve(situation.bodies(enemy_).size());
        for (const Body& body : situation.bodies(enemy_))
            if (body.isArmy())
                enemyArmies_.emplace_back(body.onTheMarch(), &situation.marches(body.at, enemy_));
    }

    void measure(Amounts& amounts) {
        std::array<BestTwo, 3> sieges{}; // of the best armies
        const Body* main = nullptr;
        float mainWeight = 0;
        for (const Body& body : situation_.bodies(side_)) {
            if (body.hasDrilled && body.senior == PieceId::None && !body.besieged)
                lookForEmptyStockades(body, amounts);
            if (!body.isArmy())
                continue;
            const Body army = body.onTheMarch();
            BestTwo own = lookAround(army, amounts);
            for (BestTwo& kept : sieges)
                if (own.first.worth > kept.first.worth)
                    std::swap(own, kept);

            const float merit = meritOf(position_.counters[army.senior]);
            amounts[Factor::Command] += merit * std::min(1.5F, real(army.strength) / 20) * situation_.horizon;
            if (const float weight = real(army.strength) * (0.8F + (0.1F * merit)); weight > mainWeight) {
                mainWeight = weight;
                main = &body;
            }
        }
        const auto& [first, next] = sieges.front();
        amounts[Factor::FirstSiege] = first.worth;
        amounts[Factor::NextSiege] = next.worth;
        for (const BestTwo& other : std::span(sieges).subspan(1))
            amounts[Factor::OtherSieges] +=
                (other.first.target == first.target ? other.second : other.first).worth;
        amounts[Factor::FirstQuarry] = quarries_.first.worth;
        amounts[Factor::NextQuarry] = quarries_.second.worth;
        if (main != nullptr)
            measureGathering(*main, mainWeight, amounts);
    }

private:
    /// Returns the army's best sieges.
    BestTwo lookAround(const Body& army, Amounts& amounts) {
        const Atlas::Marches& marches = situation_.marches(army.at, side_);
        // A slow commander has to wait for high cards.
        const float pace = 1 + (0.08F * real((army.initiative - 1) * army.initiative));
        const bool movesNext = situation_.onTurn == side_;
        BestTwo sieges;
        float nearest = farthestMarch;
        for (const PlaceId target : targets_) {
            const float distance = marches.playsTo(target);
            const bool stronghold = strongholds_.contains(target);
            if (distance > (stronghold ? farthestMarch : farthestStrike))
                continue;
            if (stronghold)
                nearest = std::min(nearest, distance);
            const Hope hope =
                stronghold ? atStronghold(army, target, marches) : inTheField(army, target, distance);
            if (hope.gain <= 0)
                continue;
            const float gain =
                hope.gain * std::clamp(situation_.playsLeft[side_] + 1 - (hope.plays * pace), 0.F, 1.F);
            const float wait = (hope.plays * pace) + (movesNext ? 0 : 0.5F);
            if (stronghold) {
                sieges.consider({target, gain * lasting(wait)});
                amounts[Factor::SiegeSoon] = std::max(amounts[Factor::SiegeSoon], gain * fleeting(wait));
            } else {
                quarries_.consider({target, gain * fleeting(wait)});
            }
            if (movesNext && hope.plays <= 1.3F)
                amounts[Factor::Strike] = std::max(amounts[Factor::Strike], gain / pace);
        }
        amounts[Factor::Front] +=
            real(army.strength) * (1 - (nearest / farthestMarch)) * situation_.horizon / pace;
        return sieges;
    }

    /// One unit with no leader is enough to take them (5.45).
    void lookForEmptyStockades(const Body& body, Amounts& amounts) {
        const bool movesNext = situation_.onTurn == side_;
        const float gain =
            real(position_.charts.points.stockade) * std::min(1.F, situation_.playsLeft[side_]);
        for (const PlaceId target : emptyStockades_& situation_.lore.raidRange(side_, body.at))
            if (situation_.marches(body.at, side_).playsTo(target) <= 1) {
                quarries_.consider({target, gain * fleeting(movesNext ? 1 : 1.5F)});
                amounts[Factor::Strike] = std::max(amounts[Factor::Strike], movesNext ? gain : 0);
            }
    }

    /// A battle, or the taking of a stockade or a key space.
    Hope inTheField(const Body& army, PlaceId target, float distance) const {
        const Charts& charts = position_.charts;
        const bool stockade = position_.markers().stockades[enemy_].contains(target);
        float prize = real((stockade ? charts.points.stockade : 0) +
                           (keySpaces_.contains(target) ? charts.points.keySpace : 0));
        const Body& defenders = situation_.at(target, enemy_);
        if (defenders.units == 0)
            return {prize, playsToMarch(distance)};

        const Lore::Odds odds = battleOdds(situation_.lore, position_, army, defenders, target);
        const float steps = std::min(odds.inflicted, real(2 * defenders.units)) - odds.suffered;
        // Drilled Troops with nowhere to retreat are lost (7.92).
        const float trapped = position_.map[target].adjacent.overlaps(refuges_) ? 0 : real(defenders.drilled);
        const float slipsAway = defenders.senior == PieceId::None ? 0.15F : 0.35F;
        prize += (1 - slipsAway) * (real(defenders.isWorthAPoint(charts) ? charts.points.battle : 0) +
                                    (trapped * stepWorth * situation_.horizon));
        // A siege that is lifted costs the besiegers all that they have put into it.
        if (position_.markers().sieges.contains(target))
            prize += 0.5F;
        const float defeat = real(army.isWorthAPoint(charts) ? charts.points.battle : 0);
        return {(odds.win * prize) - ((1 - odds.win) * defeat) + (steps * stepWorth * situation_.horizon),
                playsToMarch(distance)};
    }

    Hope atStronghold(Body army, PlaceId target, const Atlas::Marches& marches) const {
        const Body& garrison = situation_.at(target, enemy_);
        const bool invested = position_.markers().sieges.contains(target);
        if (invested) // all who are there take part (9.12)
            army.strength = situation_.at(target, side_).strength + (army.at == target ? 0 : army.strength);
        const Lore::Odds assault = assaultOdds(situation_.lore, position_, army, garrison, target);

        if (assault.win == 0)
            return {};
        float chance = std::min(1.F, 1.6F * assault.win);
        if (!invested && garrison.units > 0)
            chance *=
                std::min(1.F, 0.15F + battleOdds(situation_.lore, position_, army, garrison, target).win);
        const int levels = assaultLevel(position_, target) - (invested ? position_.siegeLevel(target) : 0);
        const float rise =
            situation_.lore.siegeRise(army.tactics - garrison.tactics + position_.map[target].siegeModifier);
        const float rolls = levels <= 0 ? 1 : std::max(1.1F, 0.3F + (real(levels) / std::max(0.2F, rise)));
        const float arriving =
            levels > 0 ? playsToArriveSupplied(marches, target) : playsToMarch(marches.playsTo(target));
        const float plays = arriving + rolls + (1 / std::max(0.3F, assault.win)) - 1;
        if (plays > 1.3F)
            chance *= 1 - (0.7F * reliefOf(target, army));

        const float prize = real(strongholdValue(position_, target) +
                                 (keySpaces_.contains(target) ? position_.charts.points.keySpace : 0));
        const float steps = std::min(8.F, real(2 * garrison.units)) - assault.suffered;
        const float bonus = position_.map.objectives.contains(target) ? 0.5F : 0;
        return {chance * (prize + ((bonus + (steps * stepWorth)) * situation_.horizon)), plays};
    }

    /// To get there with a supply line, building the stockades that it lacks on the way (12.21).
    float playsToArriveSupplied(const Atlas::Marches& marches, PlaceId target) const {
        const float distance = marches.playsTo(target);
        const bool byLanding =
            side_ == Side::British && position_.map.ports.contains(target); // it brings its own
        if (situation_.supplied(side_).contains(target) || byLanding)
            return playsToMarch(distance);
        float least = 12;
        for (int stockades = 1; stockades <= Lore::longestChain && least > real(2 * stockades); ++stockades)
            for (const PlaceId site : situation_.lore.depotsFor(target, stockades) & buildingSites_) {
                const float there = marches.playsTo(site);
                const float marching =
                    position_.withDrilled(side_).contains(site) && there > 0
                        ? std::max(playsToMarch(distance), real(2 * (stockades - 1)))
                        : playsToMarch(there) + std::max(real(stockades), distance - there);
                least = std::min(least, marching + real(stockades));
            }
        return least;
    }

    /// The chance that an enemy army comes and beats the besiegers.
    float reliefOf(PlaceId target, const Body& besiegers) const {
        float worst = 0;
        for (const auto& [army, marches] : enemyArmies_) {
            const float closeness = std::min(1.F, 1.5F - (0.5F * marches->playsTo(target)));
            if (closeness <= worst || army.at == target || 2 * army.strength < besiegers.strength)
                continue;
            Body relief = army;
            relief.strength += situation_.at(target, enemy_).strength;
            worst = std::max(
                worst, closeness * battleOdds(situation_.lore, position_, relief, besiegers, target).win);
        }
        return worst;
    }

    void measureGathering(const Body& main, float weight, Amounts& amounts) {
        constexpr int reserveForLosses = 4;
        amounts[Factor::MainArmy] =
            std::min(weight, real(situation_.lore.fullStrength() + reserveForLosses)) * situation_.horizon;
        const Atlas::Marches& marches = situation_.marches(main.at, side_);
        for (const Body& body : situation_.bodies(side_)) {
            const float mobility = body.senior == PieceId::None ? 0.5F : 1;
            amounts[Factor::Reserves] +=
                real(body.drilled) * mobility * fleeting(2 * marches.playsTo(body.at)) * situation_.horizon;
        }
    }

    Situation& situation_;
    const Position& position_;
    Side side_;
    Side enemy_;
    Spaces strongholds_;
    Spaces keySpaces_; ///< that the enemy last had (13.23)
    Spaces emptyStockades_;
    Spaces buildingSites_; ///< where a stockade would lengthen the supply lines
    Spaces refuges_;
    Spaces targets_;
    std::vector<std::pair<Body, const Atlas::Marches*>> enemyArmies_;
    BestTwo quarries_; ///< troops, stockades and key spaces, of all the armies
};

} // namespace

void measureProspects(Situation& situation, Side side, Amounts& amounts) {
    Campaigner(situation, side).measure(amounts);
}

} // namespace ww::ai
