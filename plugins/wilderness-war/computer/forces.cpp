#include "computer/forces.hpp"

#include "computer/situation.hpp"
#include "rules/force.hpp"

namespace ww::ai {
namespace {

/// As many of the units as the staff can command: a woodsman first (7.52), and then the strongest.
Force filled(const Position& position, PieceId commander, const Pieces& staff, const Pieces& units) {
    const Counters& counters = position.counters;
    Force force{.lead = commander, .pieces = staff, .commanded = true};
    if (!whyNotForce(counters, commander, staff | units)) {
        force.pieces |= units;
        return force;
    }
    const PieceId scout =
        ((units & (counters.auxiliaries | counters.lightInfantry)) - counters.needingLeader).first();
    std::vector<std::pair<int, PieceId>> ranked;
    for (const PieceId unit : units)
        ranked.emplace_back(unit == scout ? std::numeric_limits<int>::min() : -position.strength({unit}),
                            unit);
    std::ranges::sort(ranked);
    for (const auto& [priority, unit] : ranked)
        if (!whyNotForce(counters, commander, force.pieces | Pieces{unit}))
            force.pieces.insert(unit);
    return force;
}

/// The weakest Drilled units, as far as there are any.
Pieces garrisonOf(const Position& position, const Pieces& units, int count) {
    Pieces garrison;
    for (Pieces left = units & position.counters.drilled; left.any() && garrison.size() < count;
         left -= garrison) {
        PieceId weakest = left.first();
        for (const PieceId unit : left)
            if (position.strength({unit}) < position.strength({weakest}))
                weakest = unit;
        garrison.insert(weakest);
    }
    return garrison;
}

/// The best of those who could lead. `None` if there is none.
PieceId ablest(const Counters& counters, const Pieces& leaders) {
    PieceId best = leaders.first();
    for (const PieceId leader : leaders)
        if (std::pair(meritOf(counters[leader]), counters[leader].command) >
            std::pair(meritOf(counters[best]), counters[best].command))
            best = leader;
    return best;
}

void addForces(std::vector<Detachment>& found, const Position& position, const Pieces& pieces, int value) {
    const Counters& counters = position.counters;
    const Pieces units = pieces & counters.units;
    const Pieces able = (pieces & counters.leaders).where([&](PieceId leader) {
        return counters[leader].initiative <= value;
    });
    if (able.empty() || units.empty())
        return;
    const auto add = [&](const Force& force, float likelihood) {
        const bool known = std::ranges::any_of(found, [&](const Detachment& other) {
            return other.force.lead == force.lead && other.force.pieces == force.pieces;
        });
        if (!known && force.pieces.overlaps(counters.units))
            found.push_back({force, likelihood});
    };

    const PlaceId space = position.where(pieces.first());
    const PieceId best = ablest(counters, able);
    for (const PieceId commander : Pieces{counters.senior(able), best}) {
        const Pieces staff = fullStaff(counters, commander, pieces);
        const float likelihood = commander == best ? 1 : 0.8F;
        add(filled(position, commander, staff, units), likelihood);
        if (position.fortifications(counters.sideOf(commander)).contains(space) ||
            position.markers().sieges.contains(space)) {
            const bool captured = position.map.fortresses.contains(space) &&
                                  !position.map.homeland[counters.sideOf(commander)].contains(space);
            add(filled(position, commander, staff, units - garrisonOf(position, units, 1)),
                likelihood * (captured ? 1.5F : 0.6F));
            add(filled(position, commander, staff,
                       units - garrisonOf(position, units, position.charts.limits.winterShelter)),
                likelihood * 0.4F);
        }
    }
    // An errand is for a junior with a few units, while the army stays at its work.
    constexpr int errandUnits = 3;
    const Pieces juniors = able - Pieces{counters.senior(pieces)};
    if (const PieceId junior = ablest(counters, juniors);
        junior != PieceId::None && units.size() > 2 * errandUnits) {
        const Pieces drilled = units & counters.drilled;
        const Pieces strongest = drilled - garrisonOf(position, drilled, drilled.size() - (errandUnits - 1));
        add(filled(position, junior, {junior}, strongest | Pieces{(units & counters.auxiliaries).first()}),
            0.9F);
    }
    // A raid needs no great captain, but it does need Tactics.
    const Pieces partisans = able.where([&](PieceId leader) { return counters[leader].tactics == 1; });
    if (const PieceId chief = ablest(counters, partisans); chief != PieceId::None)
        add(filled(position, chief, {chief}, units & counters.auxiliaries), 0.8F);
}

} // namespace

std::vector<Detachment> detachmentsOf(const Position& position, const Pieces& pieces, int value) {
    const Counters& counters = position.counters;
    std::vector<Detachment> found;
    addForces(found, position, pieces, value);

    const Pieces drilled = pieces & counters.drilled;
    const Pieces weakest = garrisonOf(position, drilled, 1);
    const Pieces strongest = drilled - garrisonOf(position, drilled, drilled.size() - 1);
    for (const Pieces& kind : {pieces & counters.indians, pieces & (counters.auxiliaries - counters.indians),
                               weakest, strongest - weakest}) {
        const Pieces fresh = kind - position.reduced();
        if (const PieceId piece = (fresh.any() ? fresh : kind).first(); piece != PieceId::None)
            found.push_back({.force = {piece, {piece}}, .twins = kind});
    }
    for (const PieceId leader : pieces& counters.leaders)
        found.push_back({.force = {leader, {leader}}, .twins = {leader}});
    return found;
}

} // namespace ww::ai
