#include "computer/lore.hpp"

namespace ww::ai {
namespace {

constexpr int dieFaces = 6;
constexpr float raidersStep = 0.15F; // in Raided markers

/// Roughly what 6.2 and 6.3 make of one step by Drilled Troops.
int partsForStep(const Facts& facts, PlaceId from, PlaceId to) {
    const Map& map = facts.map;
    if (map[from].byWater.contains(to))
        return Lore::partsOfAPlay / std::clamp(facts.charts.limits.boatAllowance, 1, Lore::partsOfAPlay);
    if (map.mountains.contains(to))
        return Lore::partsOfAPlay * 3 / 4;
    return map.cultivated.contains(to) ? Lore::partsOfAPlay / 4 : Lore::partsOfAPlay * 2 / 5;
}

/// From a space, by the links that `onward` gives.
template <class Onward>
Spaces flood(PlaceId from, int steps, const Onward& onward) {
    Spaces reached{from};
    for (Spaces frontier = reached; steps > 0 && frontier.any(); --steps) {
        Spaces next;
        for (const PlaceId space : frontier)
            next |= onward(space);
        frontier = next - reached;
        reached |= next;
    }
    return reached;
}

} // namespace

Lore::Lore(const Facts& facts) : lastColumn_(facts.charts.combatColumns.last()) {
    const Map& map = facts.map;
    for (const PlaceId from : map.all)
        for (const PlaceId to : map[from].adjacent | map[from].canoeRoutes)
            roads_[from].push_back({to, partsForStep(facts, from, to)});
    traceSupply(map);
    countDice(facts.charts);
    for (const Side side : bothSides)
        traceRaids(facts, side);
}

void Lore::countDice(const Charts& charts) {
    for (int strength = 0; strength <= largestStrength; ++strength)
        columns_.at(static_cast<std::size_t>(strength)) = charts.combatColumns.find(strength);
    for (int modifier = -largestModifier; modifier <= largestModifier; ++modifier)
        for (int die = 1; die <= dieFaces; ++die) {
            rises_.at(clamped(modifier)) += real(charts.siege.result(die + modifier)) / dieFaces;
            for (const RaidChart::Column column : {RaidChart::Stockade, RaidChart::Cultivated}) {
                const auto [success, losses] = charts.raid.result(die + modifier, column);
                raids_.at(column).at(clamped(modifier)) +=
                    ((success ? 1.F : 0.F) - (raidersStep * real(losses))) / dieFaces;
            }
        }
    fullStrength_ = static_cast<int>(std::ranges::find(columns_, lastColumn_) - columns_.begin());

    std::vector<std::array<int, dieFaces>> results;
    for (int column = 0; column <= lastColumn_; ++column)
        for (int modifier = -largestModifier; modifier <= largestModifier; ++modifier) {
            int roll = modifier;
            float& mean = meanSteps_.emplace_back();
            for (int& steps : results.emplace_back()) {
                steps = charts.combat.result(++roll, column);
                mean += real(steps) / dieFaces;
            }
        }
    for (const auto& attacks : results)
        for (const auto& defences : results) {
            std::ptrdiff_t won = 0;
            for (const int attack : attacks)
                won += std::ranges::count_if(defences, [&](int defence) { return attack > defence; });
            wins_.push_back(static_cast<float>(won) / (dieFaces * dieFaces));
        }
}

void Lore::traceSupply(const Map& map) {
    for (const PlaceId target : map.all)
        depots_[target].front() =
            (map[target].adjacent |
             flood(target, map.all.size(),
                   [&](PlaceId space) { return map[space].adjacent & map[space].byWater; })) -
            Spaces{target};
    for (std::size_t link = 1; link < longestChain; ++link)
        for (const PlaceId target : map.all)
            for (const PlaceId next : depots_[target].at(link - 1))
                depots_[target].at(link) |= depots_[next].front();
}

void Lore::traceRaids(const Facts& facts, Side side) {
    const Map& map = facts.map;
    int allowance = 0;
    for (const PieceId unit : facts.counters.auxiliaries)
        allowance = std::max(allowance, facts.counters[unit].movement);
    const Spaces& enemyHomes = map.homeland[enemyOf(side)];
    for (const PlaceId from : map.all) {
        const Spaces walked = flood(from, allowance, [&](PlaceId space) {
            const bool stops = space != from && (map.mountains | enemyHomes).contains(space);
            return stops ? Spaces{} : map[space].adjacent | map[space].canoeRoutes;
        });
        Spaces& range = ranges_[side][from];
        range = walked | flood(from, facts.charts.limits.boatAllowance, [&](PlaceId space) {
                    return space != from && map.fortresses.contains(space) ? Spaces{} : map[space].byWater;
                });
        for (const PlaceId crossed : walked& enemyHomes)
            range |= map[crossed].adjacent & enemyHomes;
    }

    constexpr int farAway = 4;
    Spaces near = enemyHomes - map.fortresses;
    movesToRaid_[side].values.fill(farAway);
    for (int moves = 1; moves < farAway; ++moves) {
        near = map.all.where([&](PlaceId from) { return ranges_[side][from].overlaps(near); });
        for (const PlaceId space : near)
            movesToRaid_[side][space] = std::min(movesToRaid_[side][space], moves);
    }
}

} // namespace ww::ai
