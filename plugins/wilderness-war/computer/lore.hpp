#pragma once

#include "computer/factors.hpp"
#include "facts/facts.hpp"

namespace ww::ai {

/// What a player soon knows by heart, worked out once from the module's map and charts.
class Lore {
public:
    /// Marches are counted in these parts of a card play.
    static constexpr int partsOfAPlay = 36;
    static constexpr int longestChain = 3; ///< of stockades

    struct Road {
        PlaceId to;
        int parts;
    };
    struct Fire {
        int strength;
        int modifier = 0;
        int shift = 0;
    };
    /// For the attacker. The losses are mean steps.
    struct Odds {
        float win;
        float inflicted;
        float suffered;
    };

    explicit Lore(const Facts& facts);

    Odds odds(Fire attacker, Fire defender) const {
        const std::size_t attack = slotFor(attacker);
        const std::size_t defence = slotFor(defender);
        return {wins_[(attack * meanSteps_.size()) + defence], meanSteps_[attack], meanSteps_[defence]};
    }
    /// The mean gain of a siege roll.
    float siegeRise(int modifier) const { return rises_.at(clamped(modifier)); }
    /// The chance of a Raided marker, less something for what the raiders lose (10.3).
    float raidYield(RaidChart::Column column, int modifier) const {
        return raids_.at(column).at(clamped(modifier));
    }
    /// The least that fires on the last column.
    int fullStrength() const { return fullStrength_; }

    const std::vector<Road>& roadsFrom(PlaceId space) const { return roads_[space]; }
    /// Where the first of so many stockades could stand, for the last to supply the target (12.21).
    const Spaces& depotsFor(PlaceId target, int stockades) const {
        return depots_[target].at(static_cast<std::size_t>(stockades - 1));
    }
    /// Where an Auxiliary can get in one move, if nobody is in the way.
    const Spaces& raidRange(Side side, PlaceId from) const { return ranges_[side][from]; }
    /// How many moves it needs to reach the enemy's homeland, up to 4.
    int movesToRaid(Side side, PlaceId from) const { return movesToRaid_[side][from]; }

private:
    static constexpr int largestModifier = 3;
    static constexpr std::size_t modifierCount = (2 * largestModifier) + 1;
    static constexpr int largestStrength = 63;

    static std::size_t clamped(int modifier) {
        return static_cast<std::size_t>(std::clamp(modifier + largestModifier, 0, 2 * largestModifier));
    }
    std::size_t slotFor(Fire fire) const {
        const int column = columns_[static_cast<std::size_t>(std::clamp(fire.strength, 0, largestStrength))];
        return (static_cast<std::size_t>(std::clamp(column + fire.shift, 0, lastColumn_)) * modifierCount) +
               clamped(fire.modifier);
    }
    void countDice(const Charts& charts);
    void traceSupply(const Map& map);
    void traceRaids(const Facts& facts, Side side);

    std::array<int, largestStrength + 1> columns_{};
    int lastColumn_;
    int fullStrength_ = 0;
    std::vector<float> meanSteps_; ///< by column and modifier
    std::vector<float> wins_;      ///< by the same for each side
    std::array<float, modifierCount> rises_{};
    std::array<std::array<float, modifierCount>, 2> raids_{}; ///< by column
    ArrayBy<PlaceId, std::vector<Road>> roads_;
    ArrayBy<PlaceId, std::array<Spaces, longestChain>> depots_;
    PerSide<ArrayBy<PlaceId, Spaces>> ranges_;
    PerSide<ArrayBy<PlaceId, int>> movesToRaid_;
};

} // namespace ww::ai
