#pragma once

#include "facts/counters.hpp"
#include "sandtable/chart.hpp"

namespace ww {

enum class Assemblies : std::uint8_t { Reluctant, Supportive, Enthusiastic };

class RaidChart {
public:
    enum Column : std::uint8_t { Stockade, Cultivated };

    struct Result {
        bool success;
        int losses;
    };

    explicit RaidChart(const sdk::Chart& chart);
    Result result(int roll, Column column) const {
        return cells_.at(static_cast<std::size_t>(rows_.find(roll))).at(column);
    }
    st_cell cell(int roll, Column column) const {
        return {sdk::indexOf(id_), rows_.find(roll), positions_.at(column)};
    }

    static constexpr std::array headings{"Stockade/Settlement", "Cultivated"};

private:
    sdk::ChartId id_;
    std::array<int, 2> positions_; ///< of the columns, in the module's chart
    sdk::Scale rows_;
    std::vector<std::array<Result, 2>> cells_;
};

/// Every figure that the rules look up, from the module's charts.
struct Charts {
    explicit Charts(const sdk::Module& module);

    /// Whether beating such a force scores (7.81).
    bool isWorthAPoint(int units, bool withRegulars) const {
        return withRegulars || units >= limits.unitsWorthAPoint;
    }

    sdk::Scale combatColumns;
    sdk::DiceChart combat;
    sdk::DiceChart siege;
    RaidChart raid;
    sdk::DiceChart suddenDeath; ///< by year and side
    ArrayBy<Assemblies, ArrayBy<Colonies, int, 2>, 3> provincialLimits;

    struct {
        int noWoodsmen, noRegulars, landing, stockade, coehorns, raidingRangers, raidedMilitia;
        int fieldworksShift, assaultShift;
    } modifiers{};

    struct {
        int boatAllowance, foulWeatherAllowance, navalCardValue, reactionRoll, fortCapacity;
        int fortAssaultLevel, fortressAssaultLevel, winterShelter, unitsWorthAPoint, militiaAgainstRaids;
    } limits{};

    struct {
        int fortress, fort, stockade, keySpace, battle, massacre, demolition;
    } points{};

    struct {
        int usual, britishAfterPitt, frenchAfterRevolution, frenchAfterQuiberon;
    } handSizes{};
};

} // namespace ww
