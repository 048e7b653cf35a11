#include "notation/writing.hpp"
#include "phases.hpp"
#include "rules/verdicts.hpp"

namespace diplomacy {
namespace {

/// The outcome of each move and support is put to the players, who can overrule it.
void putToPlayers(Movement& movement, sdk::Host& host) {
    const std::size_t units = movement.parts().size();
    const Movement byTheRules = movement;
    for (std::size_t unit = 0; unit < units; ++unit) {
        const Movement::Part& part = byTheRules.parts()[unit];
        if (!part.moves() && (part.order.kind != Order::Kind::Support || !part.helps))
            continue;
        const bool proposed = (part.moves() ? byTheRules.succeeds(unit) : byTheRules.isGiven(unit)).holds();
        if (host.whether(written(movement.position().facts, part.order).c_str(), part.order.power,
                         proposed) != proposed)
            movement.overrule(unit, !proposed);
    }
}

/// Only a retreat cares, so they are marked only if there is one to make.
void markStandoffs(const Movement& movement, sdk::Host& host) {
    const Position after(movement.position().facts, movement.position().table);
    for (std::size_t unit = 0; unit < movement.parts().size(); ++unit)
        if (const Movement::Part& part = movement.parts()[unit];
            part.moves() && !after.isOccupied(part.to) && !after.map.isOffBoard(part.to) &&
            movement.preventStrength(unit).holds() && after.markers(after.facts.standoff, part.to).empty())
            host.create(after.facts.standoff, SeatId::None, part.to);
}

} // namespace

std::vector<Order> ordersOfUnits(const Position& position, Order::Kind otherwise) {
    std::map<SeatId, OrderBook> books;
    std::vector<Order> orders;
    orders.reserve(position.units.size());
    for (const Unit& unit : position.units) {
        const OrderBook& book = books.try_emplace(unit.power, position, unit.power).first->second;
        orders.push_back(book.orderOf(unit).value_or(Order{otherwise, unit.power, unit.arm, unit.site}));
    }
    return orders;
}

Results playMoves(const Position& position, sdk::Host& host) {
    const Facts& facts = position.facts;
    Movement movement(position, ordersOfUnits(position, Order::Kind::Hold));
    putToPlayers(movement, host);

    Results results;
    bool anyDislodged = false;
    for (std::size_t unit = 0; unit < position.units.size(); ++unit) {
        const PieceId piece = position.units[unit].piece;
        const Movement::Part& part = movement.parts()[unit];
        results.push_back(verdictOn(movement, unit));
        if (position.table.faceOf(piece) == dislodgedFace)
            host.setFace(piece, 0);
        if (part.moves() && movement.succeeds(unit).holds())
            host.move(piece, part.order.to);
        if (const auto attacker = dislodgerOf(movement, unit)) {
            anyDislodged = true;
            host.setFace(piece, dislodgedFace);
            const std::string from(facts.module.id(position.units[*attacker].province));
            if (!movement.parts()[*attacker].bySea)
                host.setProperty(sdk::refOf(piece), facts.attackedFrom, sdk::valueOf(from.c_str()));
        }
    }
    if (anyDislodged)
        markStandoffs(movement, host);
    return results;
}

} // namespace diplomacy
