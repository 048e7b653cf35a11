// The strengths of rule 3, on what is known so far.

#include "movement.hpp"

#include "convoys.hpp"

namespace diplomacy {

Movement::Movement(const Position& position, const std::vector<Order>& orders) : position_(&position) {
    for (const Order& order : orders)
        parts_.push_back({order, position.map.provinceOf(order.to)});
    for (std::size_t unit = 0; unit < parts_.size(); ++unit)
        for (std::size_t other = 0; other < parts_.size(); ++other)
            if (unit != other)
                relate(unit, other);
    chooseRoutes();
    resolve();
}

bool Movement::matches(std::size_t helper, std::size_t unit) const {
    const Part& help = parts_[helper];
    const Part& part = parts_[unit];
    if (help.helps || help.order.helped != position_->units[unit].province ||
        help.order.helpedPower != part.order.power)
        return false;
    if (help.to == PlaceId::None)
        return !part.moves();
    return part.moves() && part.to == help.to && (help.order.to == help.to || help.order.to == part.order.to);
}

void Movement::relate(std::size_t unit, std::size_t other) {
    Part& part = parts_[unit];
    if (matches(other, unit)) {
        parts_[other].helps = unit;
        (parts_[other].order.kind == Order::Kind::Support ? part.helpers : part.carriers).push_back(other);
    }
    if (!part.moves() || position_->map.isOffBoard(part.to)) // 6.10
        return;
    if (parts_[other].moves() && parts_[other].to == part.to)
        part.rivals.push_back(other);
    if (position_->units[other].province == part.to) {
        part.occupants.push_back(other);
        parts_[other].attackers.push_back(unit);
    }
}

void Movement::chooseRoutes() {
    for (Part& part : parts_) // 2.6
        part.bySea = part.order.viaConvoy || std::ranges::any_of(part.carriers, [&](std::size_t fleet) {
                         return parts_[fleet].order.power == part.order.power;
                     });
    for (Part& part : parts_)
        for (const std::size_t other : part.occupants)
            if (!part.bySea && !parts_[other].bySea && std::ranges::count(part.attackers, other) > 0)
                part.opponent = other;
}

Bounds Movement::succeeds(std::size_t unit) const {
    const std::optional<bool> decision = parts_[unit].decision;
    return decision ? Bounds::truth(*decision) : Bounds{0, 1, {unit}};
}

Bounds Movement::hasPath(std::size_t unit) const {
    const Part& part = parts_[unit];
    if (!part.bySea || part.ruling.value_or(false))
        return Bounds::truth(true);
    Seas sure(position_->map.size());
    Seas possible = sure;
    Bounds path{0, 1};
    for (const std::size_t fleet : part.carriers) {
        const Bounds carries = succeeds(fleet);
        const std::size_t sea = sdk::slotOf(position_->units[fleet].province);
        sure[sea] = sure[sea] || carries.holds();
        possible[sea] = possible[sea] || carries.most > 0;
        path = between(0, 1, path, carries);
    }
    const auto joins = [&](const Seas& seas) {
        return hasChain(position_->map, part.order.at, part.to, seas) ? 1 : 0;
    };
    return between(joins(sure), joins(possible), path, {});
}

Bounds Movement::isDislodged(std::size_t unit) const {
    Bounds entered;
    for (const std::size_t attacker : parts_[unit].attackers)
        entered = either(entered, succeeds(attacker));
    return parts_[unit].moves() ? both(entered, negated(succeeds(unit))) : entered;
}

Bounds Movement::cuts(std::size_t attacker, std::size_t supporter) const {
    const Part& support = parts_[supporter];
    const bool spared = parts_[attacker].order.power == support.order.power ||
                        position_->units[attacker].province == support.to;
    return spared ? Bounds::truth(false) : hasPath(attacker);
}

Bounds Movement::isGiven(std::size_t supporter) const {
    if (const std::optional<bool> ruling = parts_[supporter].ruling)
        return Bounds::truth(*ruling);
    Bounds cut = isDislodged(supporter);
    for (const std::size_t attacker : parts_[supporter].attackers)
        cut = either(cut, cuts(attacker, supporter));
    return negated(cut);
}

Bounds Movement::strength(std::size_t unit, SeatId without) const {
    Bounds sum = Bounds::exactly(1);
    for (const std::size_t supporter : parts_[unit].helpers)
        if (parts_[supporter].order.power != without)
            sum = sum + isGiven(supporter);
    return sum;
}

Bounds Movement::attackStrength(std::size_t unit) const {
    const Part& part = parts_[unit];
    Bounds attack = strength(unit);
    for (const std::size_t occupant : part.occupants) {
        const SeatId defender = parts_[occupant].order.power;
        const bool mayLeave = parts_[occupant].moves() && part.opponent != occupant;
        attack = choose(mayLeave ? succeeds(occupant) : Bounds::truth(false), attack,
                        defender == part.order.power ? Bounds::exactly(0) : strength(unit, defender)); // 3.5
    }
    return choose(hasPath(unit), attack, Bounds::exactly(0));
}

Bounds Movement::preventStrength(std::size_t unit) const {
    const std::optional<std::size_t> opponent = parts_[unit].opponent;
    const Bounds beaten = opponent ? succeeds(*opponent) : Bounds::truth(false);
    return choose(both(hasPath(unit), negated(beaten)), strength(unit), Bounds::exactly(0));
}

Bounds Movement::resistance(std::size_t occupant, std::size_t attacker) const {
    if (parts_[attacker].opponent == occupant || !parts_[occupant].moves())
        return strength(occupant);
    return negated(succeeds(occupant));
}

Bounds Movement::evaluate(std::size_t unit) const {
    const Part& part = parts_[unit];
    if (!part.moves())
        return negated(isDislodged(unit));
    if (part.ruling)
        return Bounds::truth(*part.ruling);
    const auto isRuledIn = [this](std::size_t other) { return parts_[other].ruling.value_or(false); };
    if (std::ranges::any_of(part.rivals, isRuledIn) || (part.opponent && isRuledIn(*part.opponent)))
        return Bounds::truth(false);

    const Bounds attack = attackStrength(unit);
    Bounds wins = exceeds(attack, Bounds::exactly(0));
    for (const std::size_t occupant : part.occupants)
        wins = both(wins, exceeds(attack, resistance(occupant, unit)));
    for (const std::size_t rival : part.rivals)
        wins = both(wins, exceeds(attack, preventStrength(rival)));
    return wins;
}

} // namespace diplomacy
