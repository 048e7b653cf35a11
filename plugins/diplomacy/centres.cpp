// The end of the autumn.

#include "phases.hpp"

namespace diplomacy {
namespace {

void give(const Position& position, PlaceId centre, SeatId power, sdk::Host& host) {
    for (const PieceId marker : position.markers(position.facts.claim, centre))
        host.destroy(marker);
    host.create(position.facts.claim, power, centre);
}

void takeCentres(const Position& position, sdk::Host& host) {
    std::vector<PlaceId> newPorts;
    for (const PlaceId centre : position.map.provinces()) {
        const std::vector<const Unit*> units = position.unitsIn(centre);
        const SeatId power = units.empty() ? SeatId::None : units.front()->power;
        const SeatId loser = position.ownerOf(centre);
        if (!position.map[centre].centre || power == SeatId::None || power == loser)
            continue;
        give(position, centre, power, host);
        if (loser == SeatId::None)
            host.log(ST_PLAIN, "1.3", "{} takes {}.", power, centre);
        else
            host.log(ST_PLAIN, "1.3", "{} takes {} from {}.", power, centre, loser);
        if (position.map[centre].portFor == power && position.dockyardsOf(power).empty())
            newPorts.push_back(centre);
    }
    for (const PlaceId port : newPorts) {
        host.create(position.facts.dockyard, position.map[port].portFor, port);
        host.log(ST_PLAIN, "6.5",
                 newPorts.size() == 1 ? "{} can now build fleets in {}." : "{} may choose {} as its port.",
                 position.map[port].portFor, port);
    }
}

/// 6.8
void sellCentres(const Position& position, sdk::Host& host) {
    for (const PlaceId centre : position.map.provinces()) {
        const SeatId buyer = position.map[centre].soldTo;
        if (buyer == SeatId::None || position.map[centre].soldIn != position.year ||
            position.ownerOf(centre) != SeatId::None)
            continue;
        if (position.centreCount(buyer) == 0) {
            host.log(ST_PLAIN, "6.8", "{} is out of the game, so {} is not sold.", buyer, centre);
            continue;
        }
        give(position, centre, buyer, host);
        host.create(position.facts.newHome, buyer, centre);
        host.log(ST_PLAIN, "6.8", "{} buys {}, and can build there.", buyer, centre);
        for (const Unit& unit : position.units)
            if (unit.garrisonOf == centre) {
                host.log(ST_PLAIN, "6.8", "The {} in {} goes home.", unit.piece, unit.province);
                host.destroy(unit.piece);
            }
    }
}

void lookForWinner(const Position& position, sdk::Host& host) {
    const Facts& facts = position.facts;
    const auto centresOf = [&](SeatId power) { return position.centreCount(power); };
    const SeatId leader = std::ranges::max(facts.powers, {}, centresOf);
    const int most = centresOf(leader);
    const bool alone = std::ranges::count(facts.powers, most, centresOf) == 1;
    if (alone && most >= facts.centresToWin)
        return host.finish(leader,
                           sdk::Message("{} wins, with {} supply centres.", leader, most).citing("1.4"));
    if (position.year < position.table.track(facts.lastYear))
        return;
    if (alone)
        host.finish(leader, sdk::Message("The last year is over. {} wins with the most supply centres, {}.",
                                         leader, most)
                                .citing("1.4"));
    else
        host.finish(SeatId::None,
                    sdk::Message("The last year is over, and no one power has the most centres: a draw.")
                        .citing("1.4"));
}

} // namespace

void endAutumn(const Position& position, sdk::Host& host) {
    takeCentres(position, host);
    sellCentres({position.facts, position.table}, host);
    const Position after(position.facts, position.table);
    for (const SeatId power : position.facts.powers)
        if (position.centreCount(power) > 0 && after.centreCount(power) == 0)
            host.log(ST_PLAIN, "1.3", "{} has lost its last centre.", power);
    lookForWinner(after, host);
}

} // namespace diplomacy
