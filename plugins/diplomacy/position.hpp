#pragma once

#include "facts.hpp"
#include "sandtable/table.hpp"

namespace diplomacy {

struct Unit {
    PieceId piece;
    SeatId power; ///< `None` for a neutral
    Arm arm;
    PlaceId site;
    PlaceId province;
    bool dislodged = false;               ///< only ever during retreats
    PlaceId attackedFrom = PlaceId::None; ///< `None` if by convoy
    PlaceId garrisonOf = PlaceId::None;
};

/// The table in the game's terms, as it was when this was made. It may break any rule.
class Position {
public:
    Position(const Facts& given, sdk::Table read);

    /// Those that have been dislodged are left out.
    std::vector<const Unit*> unitsIn(PlaceId province) const;
    bool isOccupied(PlaceId province) const { return occupied_[sdk::slotOf(province)]; }
    /// Those that can be given an order in this phase.
    std::vector<const Unit*> unitsToOrder(SeatId power) const;
    int unitCount(SeatId power) const;

    SeatId ownerOf(PlaceId province) const { return owners_[sdk::slotOf(province)]; }
    std::vector<PlaceId> centresOf(SeatId power) const;
    int centreCount(SeatId power) const { return static_cast<int>(std::ranges::count(owners_, power)); }
    /// Centres less units.
    int surplusOf(SeatId power) const { return centreCount(power) - unitCount(power); }

    std::vector<PieceId> markers(TypeId type, PlaceId province) const;
    bool hasMarker(TypeId type, PlaceId province, SeatId owner) const;
    /// Where a power has the right to build fleets, by name. It may keep only one.
    std::vector<PlaceId> dockyardsOf(SeatId power) const;

    /// Null if the seat does not have it.
    const st_property* settingOf(SeatId seat, sdk::PropertyId key) const {
        return table.setting(sdk::refOf(seat), key);
    }
    bool isReady(SeatId power) const { return settingOf(power, facts.ready) != nullptr; }
    bool isPlayed(SeatId power) const { return settingOf(power, facts.unplayed) == nullptr; }
    bool isOut(SeatId power) const { return unitCount(power) == 0 && centreCount(power) == 0; }

    /// Such as "Spring 1901 retreats".
    std::string date() const;

    const Facts& facts;
    const Map& map;
    sdk::Table table;
    Phase phase;
    int year;
    std::vector<Unit> units; ///< by province, so that nothing depends on the order in which they were made

private:
    void addUnit(PieceId piece);

    std::vector<SeatId> owners_; ///< by place
    std::vector<bool> occupied_;
};

} // namespace diplomacy
