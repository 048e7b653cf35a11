#include "rules/supply.hpp"

namespace ww {

Spaces suppliedSpaces(const Position& position, Side side) {
    const Map& map = position.map;
    const Spaces open = map.all - position.hostileTo(side);
    const Spaces sources = (position.controlledFortresses(side) & map.homeland[side]) |
                           position.controlledPorts(side) | (position.amphibs(side) & open);
    // 12.21: a line passes through any other space only by water on both sides.
    const Spaces depots = map.cultivated | position.fortifications(side) | position.amphibs(side);

    Spaces supplied = sources;
    Spaces onLine = sources;
    for (Spaces frontier = sources; frontier.any();) {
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
    return supplied;
}

Spaces withSuppliedDrilled(const Position& position, Side side) {
    return position.where((position.onMap(side) & position.counters.drilled) - position.inside()) &
           suppliedSpaces(position, side);
}

} // namespace ww
