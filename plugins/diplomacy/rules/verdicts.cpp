#include "verdicts.hpp"

#include "notation/writing.hpp"

namespace diplomacy {
namespace {

std::string against(const Bounds& one, const Bounds& other) {
    return std::to_string(one.least) + " against " + std::to_string(other.least);
}

class Verdict {
public:
    Verdict(const Movement& movement, std::size_t unit)
        : movement_(movement), map_(movement.position().map), unit_(unit), part_(movement.parts()[unit]) {}

    Result run() const {
        Result result = ofOrder();
        if (part_.ruling)
            result.why = {"", result.succeeded ? "Succeeds, by override." : "Fails, by override."};
        if (const auto attacker = dislodgerOf(movement_, unit_)) {
            result.succeeded = false;
            result.why.rule = result.why.rule.empty() ? "3.1" : result.why.rule;
            result.why.text +=
                (result.why ? " Dislodged by " : "Dislodged by ") + name(*attacker) + ", " +
                against(movement_.attackStrength(*attacker), movement_.resistance(unit_, *attacker)) + '.';
        }
        return result;
    }

private:
    std::string name(std::size_t unit) const { return written(map_, movement_.position().units[unit]); }
    Result done(const char* rule, std::string text) const {
        return {part_.order, true, {rule, std::move(text)}};
    }
    Result failed(const char* rule, std::string text) const {
        return {part_.order, false, {rule, std::move(text)}};
    }

    Result ofOrder() const {
        switch (part_.order.kind) {
        case Order::Kind::Move: return movement_.succeeds(unit_).holds() ? arrival() : repulse();
        case Order::Kind::Support: return support();
        case Order::Kind::Convoy: return convoy();
        default: return hold();
        }
    }

    Result hold() const {
        if (movement_.isDislodged(unit_).holds())
            return failed("", "");
        if (std::ranges::none_of(part_.attackers,
                                 [this](std::size_t unit) { return movement_.hasPath(unit).holds(); }))
            return done("", "Holds.");
        return done("3.1",
                    "Holds, with a strength of " + std::to_string(movement_.strength(unit_).least) + '.');
    }

    Result arrival() const {
        const std::string moves = part_.bySea ? "Lands" : "Moves";
        const Bounds attack = movement_.attackStrength(unit_);
        for (const std::size_t occupant : part_.occupants)
            if (movement_.isDislodged(occupant).holds())
                return done(part_.opponent ? "3.2" : "3.1",
                            moves + " and dislodges " + name(occupant) + ", " +
                                against(attack, movement_.resistance(occupant, unit_)) + '.');
        Bounds strongest;
        for (const std::size_t rival : part_.rivals)
            strongest = either(strongest, movement_.preventStrength(rival));
        return strongest.holds() ? done("3.1", moves + ", " + against(attack, strongest) + '.')
                                 : done("", moves + '.');
    }

    Result lackOfPath() const {
        for (const std::size_t fleet : part_.carriers)
            if (movement_.parts()[fleet].inParadox)
                return failed("3.6", "Its convoy is part of a paradox, and fails.");
        for (const std::size_t fleet : part_.carriers)
            if (!movement_.succeeds(fleet).holds())
                return failed("3.4", "Its convoy is broken: " + name(fleet) + " is dislodged.");
        return failed("3.4", "No chain of fleets was ordered to carry it.");
    }

    Result repulse() const {
        if (!movement_.hasPath(unit_).holds())
            return lackOfPath();
        const Bounds attack = movement_.attackStrength(unit_);
        for (const std::size_t occupant : part_.occupants) {
            const Bounds resistance = movement_.resistance(occupant, unit_);
            if (!resistance.holds() || exceeds(attack, resistance).holds())
                continue;
            if (!attack.holds())
                return failed("3.5", "Cannot dislodge " + name(occupant) + ", of its own power.");
            if (attack.least < movement_.strength(unit_).least)
                return failed("3.5", "Stopped by " + name(occupant) + ", " + against(attack, resistance) +
                                         ": support from that unit's own power does not count.");
            return failed(part_.opponent ? "3.2" : "3.1",
                          (part_.opponent ? "Stopped head to head by " : "Stopped by ") + name(occupant) +
                              ", " + against(attack, resistance) + '.');
        }
        for (const std::size_t rival : part_.rivals)
            if (const Bounds prevent = movement_.preventStrength(rival); !exceeds(attack, prevent).holds())
                return failed("3.1", "Kept out by " + name(rival) + ", " + against(attack, prevent) + '.');
        return failed("", "Gives way to a move that succeeds by override.");
    }

    Result unmatched(const char* rule) const {
        const std::string helped = "the unit in " + map_.nameOf(part_.order.helped);
        return failed(rule, "Void: " + helped +
                                (part_.to == PlaceId::None ? " was ordered to move."
                                                           : " was not ordered to make that move."));
    }

    Result support() const {
        if (!part_.helps)
            return unmatched("2.4");
        if (movement_.isGiven(unit_).holds())
            return done("", "Support is given.");
        for (const std::size_t attacker : part_.attackers)
            if (movement_.cuts(attacker, unit_).holds())
                return failed("3.3", "Cut by " + name(attacker) + '.');
        return failed("3.3", "Cut.");
    }

    Result convoy() const {
        if (!part_.helps)
            return unmatched("2.5");
        if (!movement_.parts()[*part_.helps].bySea)
            return failed("2.6", "Void: the army went by land.");
        if (part_.inParadox)
            return failed("3.6", "Part of a paradox, so the convoy fails.");
        if (!movement_.succeeds(unit_).holds())
            return failed("3.4", "");
        if (!movement_.hasPath(*part_.helps).holds())
            return failed("3.4", "The chain is broken elsewhere.");
        return done("", movement_.succeeds(*part_.helps).holds() ? "Carries it."
                                                                 : "Carries it, but it cannot land.");
    }

    const Movement& movement_;
    const Map& map_;
    std::size_t unit_;
    const Movement::Part& part_;
};

} // namespace

Result verdictOn(const Movement& movement, std::size_t unit) {
    return Verdict(movement, unit).run();
}

std::optional<std::size_t> dislodgerOf(const Movement& movement, std::size_t unit) {
    if (movement.isDislodged(unit).holds())
        for (const std::size_t attacker : movement.parts()[unit].attackers)
            if (movement.succeeds(attacker).holds())
                return attacker;
    return std::nullopt;
}

} // namespace diplomacy
