#include "rules/victory.hpp"

#include "rules/supply.hpp"

namespace ww {
namespace {

/// 13.12: a siege denies the British their own fortress only if the French could roll for it.
bool britishHoldHomeFortresses(const Position& position) {
    const Spaces ledByFrench = position.where(position.onMap(Side::French) & position.counters.leaders);
    const Spaces inEarnest =
        inSupply(position, Side::French, ledByFrench & position.withDrilled(Side::French));
    const Spaces holdingOut =
        (position.markers().fortresses[Side::British] & position.markers().sieges) - inEarnest;
    const Spaces home = position.map.fortresses & position.map.homeland[Side::British];
    return (home - position.controlledFortresses(Side::British) - holdingOut).empty();
}

Verdict onPoints(Side side, int lead, const char* rule) {
    return {seatOf(side), Message("The {} win with a lead of {} VP.", side, lead).citing(rule)};
}

} // namespace

Spaces heldByBritish(const Position& position) {
    return position.controlledFortresses(Side::British) |
           (position.solelyOccupiedBy(Side::British) - position.map.fortresses);
}

int leadForSuddenDeath(const Position& position, Side side) {
    return position.charts.suddenDeath.result(position.read(position.tracks.year), sdk::indexOf(side));
}

std::optional<Verdict> checkVictory(const Position& position) {
    const Map& map = position.map;
    const int year = position.read(position.tracks.year);
    const int vp = position.read(position.tracks.vp);
    const Side ahead = vp > 0 ? Side::French : Side::British;
    const int lead = std::abs(vp);

    if (((map.fortresses | map.keySpaces) - heldByBritish(position)).empty())
        return Verdict{
            seatOf(Side::British),
            Message("The British win: they hold every fortress, and {}.", map.keySpaces).citing("13.11")};
    if (lead >= leadForSuddenDeath(position, ahead))
        return onPoints(ahead, lead, "13.11");

    const Scenario& scenario = position.scenario();
    if (year < scenario.lastYear)
        return std::nullopt;
    const Spaces objectives = map.objectives & heldByBritish(position);
    if (scenario.objectivesNeeded > 0 && objectives.size() >= scenario.objectivesNeeded &&
        britishHoldHomeFortresses(position))
        return Verdict{
            seatOf(Side::British),
            Message("The British win: they hold their own fortresses, and {}.", objectives).citing("13.12")};
    if (lead >= scenario.leadNeeded[ahead])
        return onPoints(ahead, lead, scenario.objectivesNeeded > 0 ? "13.12" : "13.13");
    if (position.option(Option::DrawsToFrench))
        return Verdict{seatOf(Side::French),
                       Message("The war ends in a draw, which counts for the French.").citing("13.14")};
    return Verdict{SeatId::None, Message("The war ends in a draw.").citing("13.14")};
}

} // namespace ww
