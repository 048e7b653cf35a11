#include "writing.hpp"

namespace diplomacy {
namespace {

std::string unitAt(const Map& map, Arm arm, PlaceId site) {
    if (arm == Arm::None)
        return written(map, site);
    return (arm == Arm::Army ? "A " : "F ") + written(map, site);
}

std::string helpIn(const Facts& facts, const Order& order) {
    const bool needsPower = facts.map.isOffBoard(order.helped) && order.helpedPower != SeatId::None;
    return (needsPower ? facts.adjectiveOf(order.helpedPower) + ' ' : "") +
           unitAt(facts.map, order.helpedArm, order.helped) +
           (order.to != PlaceId::None ? " - " + written(facts.map, order.to) : "");
}

} // namespace

std::string written(const Map& map, PlaceId site) {
    return map[site].coastWords.empty() ? map[site].name
                                        : map.nameOf(site) + " (" + map[site].coastWords.front() + ')';
}

std::string written(const Map& map, const Unit& unit) {
    return unitAt(map, unit.arm, unit.site);
}

std::string written(const Facts& facts, const Order& order) {
    using enum Order::Kind;
    const std::string unit = order.kind == Waive ? "" : unitAt(facts.map, order.arm, order.at);
    switch (order.kind) {
    case Hold: return unit + " H";
    case Move: return unit + " - " + written(facts.map, order.to) + (order.viaConvoy ? " via convoy" : "");
    case Support: return unit + " S " + helpIn(facts, order);
    case Convoy: return unit + " C " + helpIn(facts, order);
    case Build: return "Build " + unit;
    case Disband: return "Disband " + unit;
    case ChoosePort: return "Choose " + unit;
    case Waive: break;
    }
    return "Waive";
}

std::string listed(const std::vector<std::string>& members, const char* conjunction) {
    std::string text;
    for (std::size_t member = 0; member < members.size(); ++member) {
        if (member > 0)
            text += member + 1 < members.size() ? ", " : ' ' + std::string(conjunction) + ' ';
        text += members[member];
    }
    return text;
}

std::string counted(int number, const char* noun) {
    return std::to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

} // namespace diplomacy
