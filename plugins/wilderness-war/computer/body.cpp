#include "computer/body.hpp"

namespace ww::ai {

void Body::enlist(const Position& position, PieceId piece) {
    const Counters& counters = position.counters;
    const Counter& counter = counters[piece];
    if (counters.leaders.contains(piece)) {
        command += counter.command;
        if (senior == PieceId::None ||
            std::pair(counter.command, counter.tactics) > std::pair(counters[senior].command, tactics)) {
            senior = piece;
            tactics = counter.tactics;
            initiative = counter.initiative;
        }
        return;
    }
    const int own = position.reduced().contains(piece) ? counter.reducedStrength : counter.strength;
    strength += own;
    ++units;
    if (counters.drilled.contains(piece)) {
        drilled += own;
        hasDrilled = true;
        hasRegulars |= counters.regulars.contains(piece);
        hasWoodsmen |= counters.lightInfantry.contains(piece);
    } else if (counters.auxiliaries.contains(piece)) {
        ++auxiliaries;
        hasWoodsmen = true;
    }
}

Body Body::of(const Position& position, PlaceId at, const Pieces& pieces) {
    Body body{.at = at, .besieged = pieces.overlaps(position.inside())};
    for (const PieceId piece : pieces)
        body.enlist(position, piece);
    return body;
}

float meritOf(const Counter& leader) {
    constexpr int slowest = 3;
    return 1 + real(leader.tactics) + (real(slowest - leader.initiative) / 2);
}

Lore::Odds battleOdds(const Lore& lore, const Position& position, const Body& attacker, const Body& defender,
                      PlaceId space) {
    const auto& amounts = position.charts.modifiers;
    const auto modifier = [&](const Body& own, const Body& other) {
        if (position.map.cultivated.contains(space))
            return own.tactics + (other.hasRegulars && !own.hasRegulars ? amounts.noRegulars : 0);
        return own.tactics + (other.hasWoodsmen && !own.hasWoodsmen ? amounts.noWoodsmen : 0);
    };
    const Markers& markers = position.markers();
    const bool stockade =
        markers.stockades[Side::French].contains(space) || markers.stockades[Side::British].contains(space);
    return lore.odds({attacker.strength, modifier(attacker, defender) + (stockade ? amounts.stockade : 0),
                      markers.fieldworks.contains(space) ? amounts.fieldworksShift : 0},
                     {defender.strength, modifier(defender, attacker)});
}

Lore::Odds assaultOdds(const Lore& lore, const Position& position, const Body& attacker, const Body& garrison,
                       PlaceId space) {
    const int room =
        position.map.fortresses.contains(space) ? garrison.units : position.charts.limits.fortCapacity;
    const int inside = garrison.units <= std::max(0, room)
                           ? garrison.strength
                           : std::min(garrison.strength, (garrison.strength * room / garrison.units) + 2);
    return lore.odds({attacker.strength, attacker.tactics, position.charts.modifiers.assaultShift},
                     {inside, garrison.tactics});
}

} // namespace ww::ai
