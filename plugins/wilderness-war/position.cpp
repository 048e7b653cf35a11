#include "position.hpp"

#include <limits>

namespace ww {

Position::Position(const Facts& rules, sdk::Table table)
    : facts(rules),
      map(rules.map),
      counters(rules.counters),
      cards(rules.cards),
      charts(rules.charts),
      tracks(rules.tracks),
      table_(table) {
    readInside();
    for (const PieceId piece : counters.all)
        readCounter(piece);
    for (const Side side : bothSides) {
        const Pieces units = onMap(side) & counters.units;
        withUnits_[side] = where(units);
        withUnitsOutside_[side] = units.overlaps(inside_) ? where(units - inside_) : withUnits_[side];
    }
    readMarkers();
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
        total += reduced_.contains(piece) ? counters[piece].reducedStrength : counters[piece].strength;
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

Spaces Position::controlledFortresses(Side side) const {
    const Spaces secure = map.homeland[side] | withUnits_[side] | amphibs(side);
    return (markers_.fortresses[side] & secure) - markers_.sieges - withUnits_[enemyOf(side)];
}

Spaces Position::controlledPorts(Side side) const {
    // 6.4: the French sail only between their own two.
    return controlledFortresses(side) & map.ports & (side == Side::French ? map.homeland[side] : map.all);
}

Spaces Position::alliedSettlements(Side side) const {
    Spaces settlements;
    for (const PieceId indian : onMap(side) & counters.indians)
        settlements.insert(counters[indian].settlement);
    return settlements;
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
    const int units = (((at(space) & inside_) | newcomers) & counters.units).size();
    return refuseIf(!map.fortresses.contains(space) && units > charts.limits.fortCapacity, "8.11",
                    "The fort cannot hold that many units.");
}

void Position::readCounter(PieceId piece) {
    const st_piece& lying = table_.piece(piece);
    onMap_.set(piece, map.all.contains(PlaceId{lying.place}));
    reduced_.set(piece, lying.face == reducedFace);
}

void Position::readOccupation(PlaceId space) {
    if (!map.all.contains(space))
        return;
    const Pieces units = contents(space) & counters.units;
    for (const Side side : bothSides) {
        withUnits_[side].set(space, units.overlaps(counters.side[side]));
        withUnitsOutside_[side].set(space, (units - inside_).overlaps(counters.side[side]));
    }
}

void Position::readInside() {
    inside_ = {};
    for (const st_property& setting : table_.settings(facts.inside))
        if (const PieceId piece{setting.holder.index};
            setting.holder.kind == ST_PIECE && counters.all.contains(piece))
            inside_.set(piece, setting.value != 0);
}

void Position::readMarkers() {
    markers_ = {};
    for (const Side side : bothSides)
        markers_.fortresses[side] = map.fortresses & map.homeland[side];
    for (const PieceId id : table_.pieces()) {
        const st_piece& piece = table_.piece(id);
        if (const Marker kind = facts.markerOf(sdk::TypeId{piece.type});
            kind != Marker::None && map.all.contains(PlaceId{piece.place}))
            readMarker(kind, piece);
    }

    Spaces fortified = map.fortresses;
    for (PerSide<Spaces>* kind : {&markers_.forts, &markers_.stockades})
        for (Spaces& spaces : kind->values) {
            spaces -= fortified;
            fortified |= spaces;
        }
}

void Position::readMarker(Marker kind, const st_piece& piece) {
    const PlaceId space{piece.place};
    const Side owner = SeatId{piece.owner} == seatOf(Side::French) ? Side::French : Side::British;
    const auto ifOwned = [&](PerSide<Spaces>& spaces) {
        if (piece.owner != ST_NONE)
            spaces[owner].insert(space);
    };
    switch (kind) {
    case Marker::Stockade: return ifOwned(markers_.stockades);
    case Marker::Fort: return ifOwned(piece.face == finishedFace ? markers_.forts : markers_.unfinishedForts);
    case Marker::Raided: return ifOwned(markers_.raided);
    case Marker::Allied: return ifOwned(markers_.allied);
    case Marker::Siege: return markers_.sieges.insert(space);
    case Marker::Fieldworks: return markers_.fieldworks.insert(space);
    case Marker::Amphib: return markers_.amphibs.insert(space);
    case Marker::Captured:
        if (map.fortresses.contains(space))
            for (const Side side : bothSides)
                markers_.fortresses[side].set(space, !map.homeland[side].contains(space));
        return;
    case Marker::None: return;
    }
}

Pieces Position::contents(PlaceId place) const {
    Pieces pieces;
    for (const PieceId piece : table_.stack(place))
        if (sdk::slotOf(piece) < Pieces::capacity) // only markers lie beyond
            pieces.insert(piece);
    return pieces;
}

} // namespace ww
