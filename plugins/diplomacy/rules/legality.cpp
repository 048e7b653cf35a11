#include "legality.hpp"

#include "convoys.hpp"
#include "notation/writing.hpp"

namespace diplomacy {
namespace {

using Kind = Order::Kind;

/// Tests one order, and puts it right as it goes.
class Check {
public:
    Check(const Position& position, Order& order) : position_(position), map_(position.map), order_(order) {}

    Reason run() {
        if (Reason refusal = whyNotNow())
            return refusal;
        if (order_.kind == Kind::Waive)
            return {};
        if (order_.kind == Kind::Build)
            return build();
        if (order_.kind == Kind::ChoosePort)
            return choosePort();
        if (Reason refusal = findUnit())
            return refusal;
        switch (order_.kind) {
        case Kind::Move: return move();
        case Kind::Support: return support();
        case Kind::Convoy: return convoy();
        case Kind::Disband: return disband();
        default: return {};
        }
    }

private:
    const std::string& name(PlaceId site) const { return map_.nameOf(site); }
    std::string power() const { return position_.facts.nameOf(order_.power); }

    Reason whyNotNow() const {
        const bool ofWinter =
            order_.kind == Kind::Build || order_.kind == Kind::ChoosePort || order_.kind == Kind::Waive;
        if (isMovement(position_.phase) && (ofWinter || order_.kind == Kind::Disband))
            return {"1.1", "Units are not built or removed in a movement phase."};
        if (isRetreats(position_.phase) && order_.kind != Kind::Move && order_.kind != Kind::Disband)
            return {"4.1", "A dislodged unit can only retreat or disband."};
        if (position_.phase == Phase::Winter && !ofWinter && order_.kind != Kind::Disband)
            return {"1.1", "In winter, units can only be built or removed."};
        return {};
    }

    /// A wrong arm or coast for it is no fault.
    Reason findUnit() {
        const PlaceId province = map_.provinceOf(order_.at);
        for (const Unit* unit : position_.unitsToOrder(order_.power))
            if (unit->province == province) {
                unit_ = unit;
                order_.at = unit->site;
                order_.arm = unit->arm;
                return {};
            }
        if (isRetreats(position_.phase))
            return {"4.1", power() + " has no dislodged unit in " + name(province) + '.'};
        return {"2.1", power() + " has no unit in " + name(province) + '.'};
    }

    Reason whyNotEnter(const Unit& unit, PlaceId to) const {
        if (to == unit.province)
            return {"2.2", "A unit cannot move to the province that it is in."};
        if (unit.arm == Arm::Army && !map_.isLand(to))
            return {"2.2", "An army cannot enter " + name(to) + ", which is sea."};
        if (unit.arm == Arm::Fleet && map_.isLand(to) && !map_.isCoastal(to))
            return {"2.2", "A fleet cannot enter " + name(to) + ", which is inland."};
        if (!map_.stepsInto(to, unit.site, unit.arm).empty())
            return {};
        if (std::ranges::count(map_[unit.province].neighbours, to) > 0)
            return {"2.2", name(to) + " shares no shore with " + map_[unit.site].name + '.'};
        return {"2.2", name(unit.province) + " does not border " + name(to) + '.'};
    }

    /// As `whyNotEnter`, but an army may go by these seas.
    Reason whyNotReach(const Unit& unit, PlaceId to, const Seas& seas) const {
        Reason refusal = whyNotEnter(unit, to);
        if (!refusal || unit.arm == Arm::Fleet || to == unit.province || !map_.isCoastal(to) ||
            !map_.isCoastal(unit.province))
            return refusal;
        if (hasChain(map_, unit.province, to, seas))
            return {};
        return {"2.2", name(unit.province) + " does not border " + name(to) +
                           ", and no chain of fleets joins them."};
    }

    Reason whyNotCoast(const Unit& fleet) const {
        const PlaceId province = map_.provinceOf(order_.to);
        if (order_.to != province &&
            std::ranges::count(map_.stepsFrom(fleet.site, Arm::Fleet), order_.to) == 0)
            return {"2.3", map_[order_.to].name + " cannot be reached from " + map_[fleet.site].name + '.'};
        return {};
    }

    Reason askForCoast(const char* rule, const std::vector<PlaceId>& coasts) const {
        std::vector<std::string> names;
        names.reserve(coasts.size());
        for (const PlaceId coast : coasts)
            names.push_back(written(map_, coast));
        return {rule, "Name the coast: " + listed(names, "or") + '.'};
    }

    Reason move() {
        const PlaceId province = map_.provinceOf(order_.to);
        const bool retreats = unit_->dislodged;
        order_.viaConvoy = order_.viaConvoy && unit_->arm == Arm::Army && !retreats;
        if (Reason refusal = retreats ? whyNotEnter(*unit_, province)
                                      : whyNotReach(*unit_, province, seasWithFleets(position_)))
            return refusal;
        if (Reason refusal = retreats ? whyNotRetreat(position_, *unit_, province) : Reason{})
            return refusal;
        const std::vector<PlaceId> steps = map_.stepsInto(province, unit_->site, unit_->arm);
        if (unit_->arm == Arm::Army) {
            order_.to = province;
            order_.viaConvoy = order_.viaConvoy || steps.empty();
            return {};
        }
        if (order_.to == province && steps.size() > 1)
            return askForCoast("2.3", steps);
        if (order_.to == province)
            order_.to = steps.front();
        return whyNotCoast(*unit_);
    }

    /// Off the board there may be fleets of several powers, and only there does a nationality count.
    Reason findHelped() {
        order_.helped = map_.provinceOf(order_.helped);
        std::vector<const Unit*> there = position_.unitsIn(order_.helped);
        if (there.empty())
            return {order_.kind == Kind::Support ? "2.4" : "2.5",
                    "There is no unit in " + name(order_.helped) + '.'};
        if (there.front()->power != there.back()->power) {
            const SeatId meant = order_.helpedPower != SeatId::None ? order_.helpedPower : order_.power;
            std::erase_if(there, [meant](const Unit* unit) { return unit->power != meant; });
        }
        if (there.empty())
            return {"2.4",
                    "Several powers have units in " + name(order_.helped) + ". Say which of them is meant."};
        helped_ = there.front();
        order_.helpedPower = helped_->power;
        order_.helpedArm = helped_->arm;
        order_.viaConvoy = false;
        if (helped_->arm == Arm::Army)
            order_.to = map_.provinceOf(order_.to);
        return {};
    }

    Reason support() {
        const PlaceId where = map_.provinceOf(order_.to != PlaceId::None ? order_.to : order_.helped);
        if (map_.isOffBoard(unit_->province) || map_.isOffBoard(where))
            return {"6.11", "There is no fighting, and so no support, off the board."};
        if (Reason refusal = findHelped())
            return refusal;
        if (order_.helped == unit_->province || where == unit_->province)
            return {"2.4", "A unit cannot support itself, or a move into its own province."};
        if (const Reason refusal = whyNotEnter(*unit_, where))
            return {"2.4", "A unit can support only where it could move. " + refusal.text};
        if (order_.to == PlaceId::None)
            return {};
        Seas seas = seasWithFleets(position_);
        if (const Reason refusal = whyNotReach(*helped_, where, seas))
            return {"2.4", "That move cannot be made. " + refusal.text};
        seas[sdk::slotOf(unit_->province)] = false;
        if (whyNotReach(*helped_, where, seas))
            return {"2.4", "That move would need this fleet for its convoy."};
        return whyNotCoast(*helped_);
    }

    Reason convoy() {
        if (unit_->arm != Arm::Fleet || map_.isLand(unit_->province))
            return {"2.5", "Only a fleet at sea can convoy."};
        if (Reason refusal = findHelped())
            return refusal;
        if (helped_->arm != Arm::Army)
            return {"2.5", "Only an army can be convoyed."};
        if (!chainNeeds(map_, order_.helped, order_.to, seasWithFleets(position_), unit_->province))
            return {"2.5", "No chain of fleets from " + name(order_.helped) + " to " + name(order_.to) +
                               " needs this one."};
        return {};
    }

    Reason disband() const {
        if (position_.phase == Phase::Winter && position_.surplusOf(order_.power) >= 0)
            return {"5.2", power() + " has centres enough for all its units."};
        return {};
    }

    Reason whyNotBuildIn(PlaceId province) const {
        const Facts& facts = position_.facts;
        const bool atHome =
            map_[province].home == order_.power || position_.hasMarker(facts.newHome, province, order_.power);
        const bool inPort = map_[province].portFor == order_.power &&
                            position_.dockyardsOf(order_.power) == std::vector{province};
        if (!atHome && !inPort)
            return {map_[province].portFor == order_.power ? "6.5" : "5.1",
                    name(province) + " is not a centre where " + power() + " can build."};
        if (position_.ownerOf(province) != order_.power)
            return {"5.1", power() + " does not own " + name(province) + '.'};
        if (position_.isOccupied(province))
            return {"5.1", name(province) + " is occupied."};
        if (position_.surplusOf(order_.power) <= 0)
            return {"5.1", power() + " has no centre to spare for another unit."};
        if (!atHome && order_.arm == Arm::Army)
            return {"6.5", "Only fleets can be built in " + name(province) + '.'};
        if (!inPort && order_.arm == Arm::Fleet && facts.module.flag(order_.power, "landlocked"))
            return {"6.5", power() + " is landlocked, and cannot build a fleet there."};
        return {};
    }

    Reason build() {
        const PlaceId province = map_.provinceOf(order_.at);
        if (order_.arm == Arm::None && !map_.isCoastal(province))
            order_.arm = Arm::Army;
        if (order_.arm == Arm::None && order_.at != province)
            order_.arm = Arm::Fleet;
        if (order_.arm == Arm::Army)
            order_.at = province;
        if (Reason refusal = whyNotBuildIn(province))
            return refusal;
        if (order_.arm == Arm::None)
            return {"5.1", "Say whether it is an army or a fleet."};
        if (order_.arm == Arm::Fleet && !map_.isCoastal(province))
            return {"5.1", "A fleet cannot be built in " + name(province) + ", which is inland."};
        if (order_.arm == Arm::Fleet && !map_[order_.at].coasts.empty())
            return askForCoast("5.1", map_[province].coasts);
        return {};
    }

    Reason choosePort() {
        order_.at = map_.provinceOf(order_.at);
        order_.arm = Arm::None;
        const std::vector<PlaceId> ports = position_.dockyardsOf(order_.power);
        if (ports.size() < 2 || std::ranges::count(ports, order_.at) == 0)
            return {"6.5", power() + " has no choice of " + name(order_.at) + " as its port."};
        return {};
    }

    const Position& position_;
    const Map& map_;
    Order& order_;
    const Unit* unit_ = nullptr;
    const Unit* helped_ = nullptr;
};

} // namespace

Checked checked(const Position& position, Order order) {
    Reason refusal = Check(position, order).run();
    return {order, std::move(refusal)};
}

Reason whyNotRetreat(const Position& position, const Unit& unit, PlaceId province) {
    const std::string& name = position.map.nameOf(province);
    if (province == unit.attackedFrom)
        return {"4.1", "The attacker came from " + name + '.'};
    if (position.map.isOffBoard(province))
        return {};
    if (position.isOccupied(province))
        return {"4.1", name + " is occupied."};
    if (!position.markers(position.facts.standoff, province).empty())
        return {"4.1", name + " was left empty by a standoff."};
    return {};
}

std::vector<PlaceId> retreatsOf(const Position& position, const Unit& unit) {
    std::vector<PlaceId> sites = position.map.stepsFrom(unit.site, unit.arm);
    std::erase_if(sites, [&](PlaceId site) {
        return static_cast<bool>(whyNotRetreat(position, unit, position.map.provinceOf(site)));
    });
    return sites;
}

std::vector<Order> buildsOf(const Position& position, SeatId power) {
    std::vector<Order> builds;
    const auto consider = [&](Arm arm, PlaceId site) {
        if (const auto [order, refusal] = checked(position, {Kind::Build, power, arm, site}); !refusal)
            builds.push_back(order);
    };
    for (const PlaceId centre : position.centresOf(power)) {
        consider(Arm::Army, centre);
        consider(Arm::Fleet, centre);
        for (const PlaceId coast : position.map[centre].coasts)
            consider(Arm::Fleet, coast);
    }
    return builds;
}

} // namespace diplomacy
