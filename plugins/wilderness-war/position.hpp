#pragma once

#include "facts/facts.hpp"
#include "sandtable/table.hpp"

namespace ww {

/// Where the markers are. Markers that break 5.43 are read as the one strongest fortification.
struct Markers {
    PerSide<Spaces> fortresses; ///< by present holder
    PerSide<Spaces> forts;
    PerSide<Spaces> stockades;
    PerSide<Spaces> unfinishedForts;
    PerSide<Spaces> raided;
    PerSide<Spaces> allied;
    Spaces sieges;
    Spaces fieldworks;
    Spaces amphibs;
};

/// The table in the rulebook's terms. It is read afresh for each call from the host, and holds for any table.
class Position {
public:
    Position(const Facts& rules, sdk::Table table);

    const Facts& facts;
    const Map& map;
    const Counters& counters;
    const Cards& cards;
    const Charts& charts;
    const Tracks& tracks;

    const sdk::Table& table() const { return table_; }

    template <class Value = int>
    Value read(TrackId track) const {
        return static_cast<Value>(table_.track(track));
    }
    const Scenario& scenario() const { return facts.scenarios.at(sdk::slotOf(table_.scenario())); }

    // Counters
    PlaceId where(PieceId piece) const { return table_.placeOf(piece); }
    Spaces where(const Pieces& pieces) const;
    Pieces at(PlaceId place) const { return contents(place) & counters.all; }
    Pieces at(PlaceId place, Side side) const { return contents(place) & counters.side[side]; }
    Pieces outside(PlaceId space, Side side) const { return at(space, side) - inside_; }
    Pieces unitsOutside(PlaceId space, Side side) const { return outside(space, side) & counters.units; }
    const Pieces& onMap() const { return onMap_; }
    Pieces onMap(Side side) const { return onMap_ & counters.side[side]; }
    const Pieces& inside() const { return inside_; }
    const Pieces& reduced() const { return reduced_; }
    int strength(const Pieces& pieces) const;
    /// In the box of the Department that the space is in, if that is the side's own.
    Pieces militiaFor(PlaceId space, Side side) const;

    // Cards
    Pieces cardsIn(PlaceId pile) const { return contents(pile) & cards.all; }
    Pieces hand(Side side) const { return cardsIn(cards.hand[side]); }

    // Spaces
    const Markers& markers() const { return markers_; }
    /// The topmost, or `None`.
    PieceId marker(Marker kind, PlaceId space, SeatId owner = SeatId::None) const;
    int siegeLevel(PlaceId space) const { return table_.faceOf(marker(Marker::Siege, space)); }
    Spaces strongholds(Side side) const { return markers_.forts[side] | markers_.fortresses[side]; }
    Spaces strongholds() const { return either(markers_.forts) | map.fortresses; }
    Spaces fortifications(Side side) const { return strongholds(side) | markers_.stockades[side]; }
    Spaces unbesiegedFortifications(Side side) const {
        return fortifications(side) - (markers_.sieges & strongholds(side));
    }
    const Spaces& withUnits(Side side) const { return withUnits_[side]; }
    const Spaces& withUnitsOutside(Side side) const { return withUnitsOutside_[side]; }
    /// A unit or a fortification, besieged or not.
    Spaces occupiedBy(Side side) const { return withUnits_[side] | fortifications(side); }
    Spaces solelyOccupiedBy(Side side) const { return occupiedBy(side) - occupiedBy(enemyOf(side)); }
    /// An unbesieged enemy unit or fortification.
    Spaces hostileTo(Side side) const {
        return withUnitsOutside_[enemyOf(side)] | unbesiegedFortifications(enemyOf(side));
    }
    Spaces amphibs(Side side) const { return side == Side::British ? markers_.amphibs : Spaces{}; }
    Spaces controlledFortresses(Side side) const;
    Spaces controlledPorts(Side side) const;
    /// The settlements with a unit of the side on the map (5.532).
    Spaces alliedSettlements(Side side) const;
    /// Unbesieged and friendly, by the number of connections (10.421).
    Spaces closestFortifications(PlaceId from, Side side) const;
    /// 8.11
    Refusal whyNotInside(PlaceId space, const Pieces& newcomers) const;

protected:
    void readCounter(PieceId piece);
    void readOccupation(PlaceId space);
    void readInside();
    void readMarkers();

private:
    Pieces contents(PlaceId place) const;
    void readMarker(Marker kind, const st_piece& piece);

    sdk::Table table_;
    Pieces onMap_;
    Pieces inside_;
    Pieces reduced_;
    PerSide<Spaces> withUnits_;
    PerSide<Spaces> withUnitsOutside_;
    Markers markers_;
};

} // namespace ww
