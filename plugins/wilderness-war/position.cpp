#include "position.hpp"

#include <exception>
#include <limits>

namespace ww {

Position::Position(const Facts& rules, sdk::Table table, Survey& kept, Use use)
    : facts(rules),
      map(rules.map),
      counters(rules.counters),
      cards(rules.cards),
      charts(rules.charts),
      tracks(rules.tracks),
      table_(table),
      use_(use),
      survey_(&kept) {
    if (kept.revision != 0 && kept.revision == table.revision())
        return;
    if (use == Use::Look) {
        own_ = std::make_unique<Survey>();
        survey_ = own_.get();
    }
    survey_->readAll(rules, table);
}

Position::~Position() {
    // After an exception it may be half changed.
    if (use_ == Use::Play)
        survey_->revision = std::uncaught_exceptions() == 0 ? table_.revision() : 0;
}

Pieces Position::cardsUnder(Option which) const {
    const OptionTerms& terms = facts.options[which];
    const int year = read(tracks.year);
    return option(which) && year >= terms.fromYear && year <= terms.untilYear ? terms.cards : Pieces{};
}

Spaces Position::where(const Pieces& pieces) const {
    Spaces spaces;
    for (const PieceId piece : pieces)
        spaces.insert(where(piece));
    return spaces;
}

int Position::strength(const Pieces& pieces) const {
    int total = 0;
    for (const PieceId piece : pieces)
        total +=
            survey_->reduced.contains(piece) ? counters[piece].reducedStrength : counters[piece].strength;
    return total;
}

Pieces Position::militiaFor(PlaceId space, Side side) const {
    return map.homeland[side].contains(space) ? at(map[space].militiaBox, side) & counters.militia : Pieces{};
}

PieceId Position::marker(Marker kind, PlaceId space, SeatId owner) const {
    PieceId found = PieceId::None;
    for (const PieceId piece : table_.stack(space))
        if (facts.markerOf(table_.typeOf(piece)) == kind &&
            (owner == SeatId::None || table_.ownerOf(piece) == owner))
            found = piece;
    return found;
}

int Position::raidedMarkers(const Spaces& spaces, Side raider) const {
    int count = 0;
    for (const PlaceId space : spaces & survey_->markers.raided[raider])
        for (const PieceId piece : table_.stack(space))
            if (facts.markerOf(table_.typeOf(piece)) == Marker::Raided &&
                table_.ownerOf(piece) == seatOf(raider))
                ++count;
    return count;
}

Spaces Position::controlledFortresses(Side side) const {
    const Spaces secure = map.homeland[side] | survey_->withUnits[side] | amphibs(side);
    return (survey_->markers.fortresses[side] & secure) - survey_->markers.sieges -
           survey_->withUnits[enemyOf(side)];
}

Spaces Position::controlledPorts(Side side) const {
    // 6.4: the French sail only between their own two.
    return controlledFortresses(side) & map.ports & (side == Side::French ? map.homeland[side] : map.all);
}

Spaces Position::closestFortifications(PlaceId from, Side side) const {
    Spaces closest;
    int least = std::numeric_limits<int>::max();
    // Only an edit can leave enemy units at one that is not besieged.
    const Spaces refuges = unbesiegedFortifications(side) - hostileTo(side);
    for (const PlaceId space : map.all.contains(from) ? refuges : Spaces{}) {
        const int distance = map[from].distances[sdk::slotOf(space)];
        if (distance == ST_NONE || distance > least)
            continue;
        if (distance < least)
            closest = {};
        least = distance;
        closest.insert(space);
    }
    return closest;
}

Refusal Position::whyNotInside(PlaceId space, const Pieces& newcomers) const {
    const int units = (((at(space) & survey_->inside) | newcomers) & counters.units).size();
    return refuseIf(!map.fortresses.contains(space) && units > charts.limits.fortCapacity, "8.11",
                    "The fort cannot hold that many units.");
}

} // namespace ww
