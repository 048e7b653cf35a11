#include "rules/winter.hpp"

namespace ww {

Spaces exposedToWinter(const Position& position, Side side) {
    const Spaces shelter = position.unbesiegedFortifications(side);
    const Spaces besieged = position.fortifications(side) - shelter;
    const Spaces roomy = shelter.where([&](PlaceId space) {
        return position.map.fortresses.contains(space) ||
               (position.at(space, side) & position.counters.units).size() <=
                   position.charts.limits.winterShelter;
    });
    return position.withDrilled(side) - roomy - (position.map.homeland[side] - besieged);
}

WinterToll winterToll(const Position& position, Side side, PlaceId space) {
    const Pieces units = position.at(space, side) & position.counters.units;
    const Pieces drilled = units & position.counters.drilled;
    const Pieces worn = drilled & position.reduced();
    const bool lastStep = units.size() == 1 && worn.any();
    return {drilled - worn, worn, lastStep ? 0 : halfRoundedUp(worn.size()), lastStep};
}

} // namespace ww
