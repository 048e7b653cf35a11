#include "rules/supply.hpp"

namespace ww {

Spaces supplySources(const Position& position, Side side) {
    return (position.controlledFortresses(side) & position.map.homeland[side]) |
           position.controlledPorts(side) | (position.amphibs(side) - position.hostileTo(side));
}

Spaces inSupply(const Position& position, Side side, const Spaces& spaces) {
    if (spaces.empty())
        return {};
    const Map& map = position.map;
    const Spaces open = map.all - position.hostileTo(side);
    const Spaces sources = supplySources(position, side);
    // 12.21: a line passes through any other space only by water on both sides.
    const Spaces depots = map.cultivated | position.fortifications(side) | position.amphibs(side);

    Spaces supplied = sources;
    Spaces onLine = sources;
    for (Spaces frontier = sources; frontier.any() && (spaces - supplied).any();) {
        Spaces next;
        for (const PlaceId space : frontier) {
            const Spaces water = map[space].adjacent & map[space].byWater;
            const Spaces served = depots.contains(space) ? map[space].adjacent : water;
            supplied |= served;
            next |= served & (depots | water);
        }
        frontier = (next & open) - onLine;
        onLine |= frontier;
    }
    return spaces & supplied;
}

} // namespace ww
