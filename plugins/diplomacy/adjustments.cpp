#include "notation/writing.hpp"
#include "phases.hpp"

namespace diplomacy {
namespace {

using Kind = Order::Kind;

void choosePort(const Position& position, SeatId power, const OrderBook& book, sdk::Host& host,
                Results& results) {
    const std::vector<PlaceId> ports = position.dockyardsOf(power);
    if (ports.size() < 2)
        return;
    const std::vector<Order> chosen = book.all(Kind::ChoosePort);
    const Order order =
        chosen.empty() ? Order{Kind::ChoosePort, power, Arm::None, ports.front()} : chosen.front();
    results.push_back({order,
                       true,
                       {"6.5", chosen.empty() ? "No port was chosen, and this one is first in the alphabet."
                                              : "Fleets can be built there."}});
    for (const PlaceId port : ports)
        for (const PieceId marker : position.markers(position.facts.dockyard, port))
            if (port != order.at)
                host.destroy(marker);
}

/// 5.2
void removeUnits(const Position& position, SeatId power, const OrderBook& book, sdk::Host& host,
                 Results& results) {
    const std::vector<int> distances = position.map.distancesFrom(position.centresOf(power));
    std::vector<const Unit*> units = position.unitsToOrder(power);
    std::ranges::sort(units, {}, [&](const Unit* unit) {
        return std::tuple(!book.orderOf(*unit), -distances[sdk::slotOf(unit->province)],
                          unit->arm != Arm::Fleet, lowered(position.map.nameOf(unit->province)), unit->piece);
    });
    units.resize(static_cast<std::size_t>(-position.surplusOf(power)));
    for (const Unit* unit : units) {
        Reason why{"5.2", book.orderOf(*unit)
                              ? "Removed."
                              : "Too few removals were ordered, and it is farthest from a centre."};
        if (position.centreCount(power) == 0)
            why.text = "Its power has no centre left.";
        results.push_back({{Kind::Disband, power, unit->arm, unit->site}, true, why});
        host.destroy(unit->piece);
    }
}

} // namespace

Results playAdjustments(const Position& position, sdk::Host& host) {
    const Facts& facts = position.facts;
    Results results;
    for (const SeatId power : facts.powers) {
        const OrderBook book(position, power);
        choosePort(position, power, book, host, results);
        for (const Order& build : book.all(Kind::Build)) {
            host.create(build.arm == Arm::Army ? facts.army : facts.fleet, power, build.at);
            results.push_back({build, true, {"5.1", "Built."}});
        }
        if (position.surplusOf(power) < 0)
            removeUnits(position, power, book, host, results);
    }
    return results;
}

} // namespace diplomacy
