#pragma once

#include "map.hpp"
#include "notation/gazetteer.hpp"

#include <algorithm>

namespace diplomacy {

/// What the rules need of the module, read once.
struct Facts {
    /// Throws ModuleError.
    explicit Facts(const st_module& raw);

    struct UnitType {
        Arm arm = Arm::None; ///< `None` if it is no unit
        PlaceId garrisonOf =
            PlaceId::None; ///< a neutral that retreats, and goes home when that place is sold
    };

    bool isPower(SeatId seat) const { return std::ranges::count(powers, seat) > 0; }
    std::string nameOf(SeatId power) const { return module.name(power); }
    std::string adjectiveOf(SeatId power) const;

    sdk::Module module;
    Map map;
    Gazetteer gazetteer;
    std::vector<SeatId> powers;
    std::vector<UnitType> unitTypes; ///< by type
    int centresToWin = 0;

    TypeId army, fleet, claim, standoff, dockyard, newHome;
    sdk::TrackId year, lastYear, phase;
    sdk::PropertyId attackedFrom, orders, ready, unplayed, results;
};

inline constexpr int dislodgedFace = 1;

} // namespace diplomacy
