#include "convoys.hpp"

namespace diplomacy {
namespace {

bool borders(const Map& map, PlaceId province, PlaceId sea) {
    return std::ranges::count(map[province].waters, sea) > 0;
}

} // namespace

Seas seasWithFleets(const Position& position) {
    Seas seas(position.map.size());
    for (const Unit& unit : position.units)
        if (unit.arm == Arm::Fleet && !unit.dislodged && !position.map.isLand(unit.province))
            seas[sdk::slotOf(unit.province)] = true;
    return seas;
}

std::vector<bool> reachBySea(const Map& map, PlaceId from, const Seas& seas) {
    std::vector<bool> reached(map.size());
    std::vector<PlaceId> frontier{from};
    while (!frontier.empty()) {
        const PlaceId here = frontier.back();
        frontier.pop_back();
        for (const PlaceId next : here == from ? map[here].waters : map[here].neighbours) {
            if (reached[sdk::slotOf(next)] || next == from || (!map.isLand(next) && !seas[sdk::slotOf(next)]))
                continue;
            reached[sdk::slotOf(next)] = true;
            if (!map.isLand(next))
                frontier.push_back(next);
        }
    }
    return reached;
}

bool hasChain(const Map& map, PlaceId from, PlaceId to, const Seas& seas) {
    return map.isLand(from) && map.isLand(to) && reachBySea(map, from, seas)[sdk::slotOf(to)];
}

bool chainNeeds(const Map& map, PlaceId from, PlaceId to, const Seas& seas, PlaceId sea) {
    if (!hasChain(map, from, to, seas) || !reachBySea(map, from, seas)[sdk::slotOf(sea)])
        return false;
    // A chain needs all its fleets if none has a short cut to a later one. On a map with hundreds of seas
    // there are too many such chains to try, and the fleet has the benefit of the doubt.
    constexpr int mostChains = 100'000;
    std::vector<std::vector<PlaceId>> open{{from}};
    for (int tried = 0; !open.empty() && tried < mostChains; ++tried) {
        const std::vector<PlaceId> chain = std::move(open.back());
        open.pop_back();
        if (chain.size() > 1 && borders(map, to, chain.back())) {
            if (std::ranges::count(chain, sea) > 0)
                return true;
            continue;
        }
        for (const PlaceId next : map[chain.back()].waters)
            if (seas[sdk::slotOf(next)] && std::none_of(chain.begin(), chain.end() - 1, [&](PlaceId earlier) {
                    return earlier == next || borders(map, earlier, next);
                }))
                open.emplace_back(chain).push_back(next);
    }
    return !open.empty();
}

} // namespace diplomacy
