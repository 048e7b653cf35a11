#pragma once

#include "survey.hpp"

#include <memory>

namespace ww {

/// The table in the rulebook's terms. It holds for any table.
class Position {
public:
    enum class Use : std::uint8_t { Look, Play };

    /// To look leaves `kept` as it is. To play brings it up to date, and each change must then keep it so.
    Position(const Facts& rules, sdk::Table table, Survey& kept, Use use);
    Position(const Position&) = delete;
    Position& operator=(const Position&) = delete;
    ~Position();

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
    bool option(Option which) const {
        return facts.options[which].id != sdk::OptionId::None && table_.option(facts.options[which].id);
    }
    /// The cards that an option concerns, if it is on and this is one of its years.
    Pieces cardsUnder(Option which) const;

    // Counters
    PlaceId where(PieceId piece) const { return table_.placeOf(piece); }
    Spaces where(const Pieces& pieces) const;
    Pieces at(PlaceId place) const { return contents(place) & counters.all; }
    Pieces at(PlaceId place, Side side) const { return contents(place) & counters.side[side]; }
    Pieces outside(PlaceId space, Side side) const { return at(space, side) - survey_->inside; }
    Pieces unitsOutside(PlaceId space, Side side) const { return outside(space, side) & counters.units; }
    const Pieces& onMap() const { return survey_->onMap; }
    Pieces onMap(Side side) const { return survey_->onMap & counters.side[side]; }
    const Pieces& inside() const { return survey_->inside; }
    const Pieces& reduced() const { return survey_->reduced; }
    int strength(const Pieces& pieces) const;
    /// How many the units among them could lose.
    int steps(const Pieces& pieces) const {
        return (pieces & counters.units).size() + ((pieces & counters.units) - reduced()).size();
    }
    /// In the box of the Department that the space is in, if that is the side's own.
    Pieces militiaFor(PlaceId space, Side side) const;

    // Cards
    Pieces cardsIn(PlaceId pile) const { return contents(pile) & cards.all; }
    Pieces hand(Side side) const { return cardsIn(cards.hand[side]); }

    // Spaces
    const Markers& markers() const { return survey_->markers; }
    /// The topmost, or `None`.
    PieceId marker(Marker kind, PlaceId space, SeatId owner = SeatId::None) const;
    int siegeLevel(PlaceId space) const { return table_.faceOf(marker(Marker::Siege, space)); }
    int raidedMarkers(const Spaces& spaces, Side raider) const;
    Spaces strongholds(Side side) const {
        return survey_->markers.forts[side] | survey_->markers.fortresses[side];
    }
    Spaces strongholds() const { return either(survey_->markers.forts) | map.fortresses; }
    Spaces fortifications(Side side) const { return strongholds(side) | survey_->markers.stockades[side]; }
    Spaces unbesiegedFortifications(Side side) const {
        return fortifications(side) - (survey_->markers.sieges & strongholds(side));
    }
    const Spaces& withUnits(Side side) const { return survey_->withUnits[side]; }
    const Spaces& withUnitsOutside(Side side) const { return survey_->withUnitsOutside[side]; }
    const Spaces& withDrilled(Side side) const { return survey_->withDrilled[side]; }
    const Spaces& withLeadersOutside(Side side) const { return survey_->withLeadersOutside[side]; }
    const Spaces& withPiecesInside(Side side) const { return survey_->withPiecesInside[side]; }
    /// A unit or a fortification, besieged or not.
    Spaces occupiedBy(Side side) const { return survey_->withUnits[side] | fortifications(side); }
    Spaces solelyOccupiedBy(Side side) const { return occupiedBy(side) - occupiedBy(enemyOf(side)); }
    /// An unbesieged enemy unit or fortification.
    Spaces hostileTo(Side side) const {
        return survey_->withUnitsOutside[enemyOf(side)] | unbesiegedFortifications(enemyOf(side));
    }
    Spaces amphibs(Side side) const { return side == Side::British ? survey_->markers.amphibs : Spaces{}; }
    Spaces controlledFortresses(Side side) const;
    Spaces controlledPorts(Side side) const;
    /// The settlements with a unit of the side on the map (5.532).
    const Spaces& alliedSettlements(Side side) const { return survey_->alliedSettlements[side]; }
    /// Unbesieged and friendly, by the number of connections (10.421).
    Spaces closestFortifications(PlaceId from, Side side) const;
    /// 8.11
    Refusal whyNotInside(PlaceId space, const Pieces& newcomers) const;

    /// Whether the standing checks are known to have nothing to do, anywhere.
    bool settled() const { return survey_->settled; }
    void noteSettled() { survey_->settled = true; }

protected:
    Survey& survey() { return *survey_; }

private:
    Pieces contents(PlaceId place) const { return contentsOf(table_, place); }

    sdk::Table table_;
    Use use_;
    Survey* survey_;
    std::unique_ptr<Survey> own_; ///< if the kept one is stale and must not be touched
};

} // namespace ww
