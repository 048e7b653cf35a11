#include "composing.hpp"

#include "notation/writing.hpp"
#include "rules/convoys.hpp"
#include "rules/legality.hpp"

namespace diplomacy {
namespace {

using Kind = Order::Kind;

class Composer {
public:
    Composer(const Position& position, SeatId power)
        : position_(position), facts_(position.facts), map_(position.map), power_(power) {}

    Step first() const {
        Step step{"Click a unit."};
        for (const PlaceId province : map_.provinces()) {
            const std::vector<const Unit*> units = ownUnitsIn(province);
            const bool open =
                position_.phase == Phase::Winter ? !adjustmentsIn(province).empty() : !units.empty();
            // Once for each fleet that shares an ocean would only make a menu of equal lines.
            if (open)
                step.choices.push_back({units.empty() ? map_.nameOf(province) : nationalised(*units.front()),
                                        clicksOn(units.empty() ? province : units.front()->site),
                                        id(province)});
        }
        return step;
    }

    Step after(const std::vector<std::string_view>& draft) const {
        const PlaceId province = map_.provinceOf(facts_.module.find<PlaceId>(draft.front()));
        if (province != PlaceId::None && position_.phase == Phase::Winter)
            return {map_.nameOf(province) + ": choose.", adjustmentsIn(province)};
        const std::vector<const Unit*> units = ownUnitsIn(province);
        if (units.empty())
            return {};
        const Unit& unit = *units.front();
        if (draft.size() == 1)
            return unit.dislodged ? retreat(unit) : deed(unit);
        if (draft[1] == "ship")
            return {written(map_, unit) + ": click where it is to land.", moves(unit, true)};
        const Kind kind = draft[1] == "convoy" ? Kind::Convoy : Kind::Support;
        for (const Unit& other : position_.units)
            if (draft.size() == 4 && draft[2] == id(other.province) && draft[3] == id(other.power))
                return {written(map_, unit) + (kind == Kind::Convoy ? " convoys " : " supports ") +
                            written(map_, other) +
                            (kind == Kind::Convoy ? ": click where to."
                                                  : ": click where to, or the unit itself to hold."),
                        help(kind, unit, other)};
        return {written(map_, unit) +
                    (kind == Kind::Convoy ? ": click the army to convoy." : ": click the unit to support."),
                helpable(kind, unit)};
    }

private:
    template <class Id>
    std::string id(Id thing) const {
        return std::string(thing == Id::None ? "." : facts_.module.id(thing));
    }
    std::string nationalised(const Unit& unit) const {
        return facts_.adjectiveOf(unit.power) + ' ' + written(map_, unit);
    }
    Order orderFor(Kind kind, const Unit& unit) const { return {kind, power_, unit.arm, unit.site}; }

    std::vector<const Unit*> ownUnitsIn(PlaceId province) const {
        std::vector<const Unit*> units = position_.unitsToOrder(power_);
        std::erase_if(units, [province](const Unit* unit) { return unit->province != province; });
        return units;
    }

    /// A click anywhere in its province will do.
    std::vector<PlaceId> clicksOn(PlaceId site) const {
        std::vector<PlaceId> places = map_[map_.provinceOf(site)].coasts;
        places.push_back(map_.provinceOf(site));
        std::iter_swap(places.begin(), std::ranges::find(places, site));
        return places;
    }

    /// It is a button if it has no site.
    void offer(std::vector<Choice>& choices, const Order& order, PlaceId site,
               const char* button = nullptr) const {
        if (const auto [legal, refusal] = checked(position_, order); !refusal) {
            const std::string text = written(facts_, legal);
            choices.push_back({button != nullptr ? button : text,
                               site == PlaceId::None ? std::vector<PlaceId>() : clicksOn(site), "", text});
        }
    }

    std::vector<PlaceId> landings(const Unit& unit) const {
        std::vector<PlaceId> shores;
        if (unit.arm != Arm::Army || unit.dislodged || !map_.isCoastal(unit.province))
            return shores;
        const std::vector<bool> reach = reachBySea(map_, unit.province, seasWithFleets(position_));
        for (const PlaceId province : map_.provinces())
            if (reach[sdk::slotOf(province)] && map_.isLand(province))
                shores.push_back(province);
        return shores;
    }

    std::vector<PlaceId> destinations(const Unit& unit) const {
        std::vector<PlaceId> sites = map_.stepsFrom(unit.site, unit.arm);
        for (const PlaceId shore : landings(unit))
            if (std::ranges::count(sites, shore) == 0)
                sites.push_back(shore);
        return sites;
    }

    std::vector<Choice> moves(const Unit& unit, bool viaConvoy) const {
        std::vector<Choice> choices;
        Order order = orderFor(Kind::Move, unit);
        order.viaConvoy = viaConvoy;
        for (const PlaceId site : viaConvoy ? landings(unit) : destinations(unit)) {
            order.to = site;
            offer(choices, order, site);
        }
        return choices;
    }

    std::vector<Choice> help(Kind kind, const Unit& unit, const Unit& other) const {
        std::vector<Choice> choices;
        Order order = orderFor(kind, unit);
        order.helped = other.province;
        order.helpedPower = other.power;
        const auto inReach = [&](PlaceId site) {
            return kind == Kind::Convoy ||
                   std::ranges::count(map_[unit.province].neighbours, map_.provinceOf(site)) > 0;
        };
        if (kind == Kind::Support && inReach(other.site))
            offer(choices, order, other.site);
        for (const PlaceId site : kind == Kind::Convoy ? landings(other) : destinations(other)) {
            order.to = site;
            if (inReach(site))
                offer(choices, order, site);
        }
        return choices;
    }

    std::vector<Choice> helpable(Kind kind, const Unit& unit, std::size_t enough = SIZE_MAX) const {
        std::vector<Choice> choices;
        if (kind == Kind::Convoy && map_.isLand(unit.province))
            return choices;
        for (const Unit& other : position_.units) {
            const std::string draft = id(unit.province) + (kind == Kind::Convoy ? " convoy " : " support ") +
                                      id(other.province) + ' ' + id(other.power);
            if (choices.size() < enough && (choices.empty() || choices.back().draft != draft) &&
                !help(kind, unit, other).empty())
                choices.push_back({nationalised(other), clicksOn(other.site), draft});
        }
        return choices;
    }

    Step deed(const Unit& unit) const {
        Step step{written(map_, unit) + ": click where it goes, or choose another order.",
                  moves(unit, false)};
        offer(step.choices, orderFor(Kind::Hold, unit), unit.site);
        offer(step.choices, orderFor(Kind::Hold, unit), PlaceId::None, "Hold");
        if (!helpable(Kind::Support, unit, 1).empty())
            step.choices.push_back({"Support", {}, id(unit.province) + " support"});
        if (!helpable(Kind::Convoy, unit, 1).empty())
            step.choices.push_back({"Convoy", {}, id(unit.province) + " convoy"});
        if (!landings(unit).empty())
            step.choices.push_back({"Go by convoy", {}, id(unit.province) + " ship"});
        return step;
    }

    Step retreat(const Unit& unit) const {
        Step step{written(map_, unit) + ": click where it retreats, or disband it.", moves(unit, false)};
        offer(step.choices, orderFor(Kind::Disband, unit), PlaceId::None, "Disband");
        return step;
    }

    std::vector<Choice> adjustmentsIn(PlaceId province) const {
        std::vector<Choice> choices;
        if (position_.ownerOf(province) != power_ && !position_.isOccupied(province))
            return choices;
        offer(choices, {Kind::Build, power_, Arm::Army, province}, PlaceId::None);
        offer(choices, {Kind::Build, power_, Arm::Fleet, province}, PlaceId::None);
        for (const PlaceId coast : map_[province].coasts)
            offer(choices, {Kind::Build, power_, Arm::Fleet, coast}, PlaceId::None);
        offer(choices, {Kind::Disband, power_, Arm::None, province}, PlaceId::None);
        offer(choices, {Kind::ChoosePort, power_, Arm::None, province}, PlaceId::None);
        return choices;
    }

    const Position& position_;
    const Facts& facts_;
    const Map& map_;
    SeatId power_;
};

} // namespace

Step stepAfter(const Position& position, SeatId power, std::string_view draft) {
    const Composer composer(position, power);
    const std::vector<std::string_view> words = sdk::wordsOf(draft);
    return words.empty() ? composer.first() : composer.after(words);
}

} // namespace diplomacy
