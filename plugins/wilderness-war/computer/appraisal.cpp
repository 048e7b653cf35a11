#include "computer/appraisal.hpp"

#include "computer/prospects.hpp"
#include "rules/victory.hpp"
#include "rules/winter.hpp"

#include <cmath>

namespace ww::ai {
namespace {

void measureTroops(const Position& position, Side side, Amounts& amounts) {
    const Counters& counters = position.counters;
    const Pieces pieces = position.onMap(side);
    amounts[Factor::Regulars] = real(position.strength(pieces & counters.regulars));
    amounts[Factor::Provincials] = real(position.strength((pieces & counters.drilled) - counters.regulars));
    amounts[Factor::DrilledUnits] = real((pieces & counters.drilled).size());
    amounts[Factor::Woodsmen] = real(position.steps(pieces & (counters.auxiliaries - counters.indians)));
    amounts[Factor::Indians] = real(position.steps(pieces & counters.indians));
    for (const PieceId leader : pieces& counters.leaders)
        amounts[Factor::Generals] += meritOf(counters[leader]);
    for (const PlaceId box : position.map.militiaBoxesOf[side]) {
        const Pieces militia = position.at(box, side);
        amounts[Factor::Militia] += real(position.steps(militia));
        amounts[Factor::Guard] += militia.size() >= position.charts.limits.militiaAgainstRaids ? 1.F : 0.F;
    }
}

void measureHoldings(const Position& position, Side side, Amounts& amounts) {
    const Markers& markers = position.markers();
    const Tracks& tracks = position.tracks;
    amounts[Factor::Stockades] = real(markers.stockades[side].size());
    amounts[Factor::Forts] = real(markers.forts[side].size());
    amounts[Factor::Garrisons] =
        real(((position.fortifications(side) - position.map.cultivated) & position.withUnits(side)).size());
    amounts[Factor::Foundations] = real(markers.unfinishedForts[side].size());
    amounts[Factor::Fieldworks] = real((markers.fieldworks & position.withUnitsOutside(side)).size());
    if (side == Side::British) {
        amounts[Factor::Assemblies] = real(position.read(tracks.assemblies));
        amounts[Factor::HandSize] = real(position.read(tracks.pitt));
        amounts[Factor::Objectives] =
            real((((position.map.objectives | position.map.fortresses) & heldByBritish(position)) -
                  position.map.homeland[side])
                     .size());
    } else {
        amounts[Factor::HandSize] =
            position.read<bool>(tracks.quiberon) ? -1 : real(position.read(tracks.diplomaticRevolution));
    }
}

void measureHardship(const Situation& situation, Side side, Amounts& amounts) {
    const Position& position = situation.position();
    const float nearness = std::min(1.F, (7 - situation.playsThisYear[side]) / 3);
    const bool winterMatters = situation.seasonsToCome > 1 && nearness > 0;
    const Spaces exposed = winterMatters ? exposedToWinter(position, side) : Spaces{};
    // Each stack needs a card to get under a roof, and one that is besieged cannot.
    const float spare = situation.playsThisYear[side] - real(exposed.size());
    const float urgency = nearness * (spare < 0 ? 1 : 0.85F / (1 + (0.5F * spare)));
    for (const Body& body : situation.bodies(side)) {
        if (body.besieged)
            amounts[Factor::Besieged] += real(body.strength) * situation.horizon;
        else if (!situation.supplied(side).contains(body.at))
            amounts[Factor::Unsupplied] += real(body.drilled) * situation.horizon;
        if (!exposed.contains(body.at))
            continue;
        const WinterToll toll = winterToll(position, side, body.at);
        amounts[Factor::Exposed] +=
            real(toll.reduced.size() + (2 * toll.eliminated)) * urgency * situation.horizon;
    }
}

float raidYield(const Situation& situation, Side side, const Body& raiders, PlaceId target) {
    const Position& position = situation.position();
    const Side enemy = enemyOf(side);
    const bool militia = position.map.homeland[enemy].contains(target) &&
                         position.table().stack(position.map[target].militiaBox).size() >=
                             position.charts.limits.militiaAgainstRaids;
    const bool defended = position.markers().stockades[enemy].contains(target) ||
                          position.read<bool>(position.tracks.blockhouses[enemy]);
    return situation.lore.raidYield(defended ? RaidChart::Stockade : RaidChart::Cultivated,
                                    raiders.tactics +
                                        (militia ? position.charts.modifiers.raidedMilitia : 0));
}

void measureRaids(const Situation& situation, Side side, Amounts& amounts) {
    const Position& position = situation.position();
    const float yearLeft = std::min(1.F, situation.playsThisYear[side] / 6);
    // An odd marker is rounded up (13.22), unless another comes to join it.
    const int markers = position.raidedMarkers(position.map.all, side);
    amounts[Factor::RaidPoints] = (real(markers) / 2) + (markers % 2 == 1 ? 0.5F - (0.4F * yearLeft) : 0);

    const float inTime = std::min(1.F, situation.playsLeft[side] / 4) * (0.5F + (0.5F * yearLeft));
    for (const Body& body : situation.bodies(side)) {
        if (body.auxiliaries == 0 || body.besieged)
            continue;
        float best = 0;
        int targets = 0;
        for (const PlaceId target : situation.lore.raidRange(side, body.at) & situation.raidTargets(side)) {
            best = std::max(best, raidYield(situation, side, body, target));
            ++targets;
        }
        amounts[Factor::RaidersReady] += best * real(std::min(body.auxiliaries, targets)) * inTime;
        amounts[Factor::RaidersNear] +=
            real(body.auxiliaries * (4 - situation.lore.movesToRaid(side, body.at))) / 3 * inTime;
    }
}

bool isReadyToLand(const Position& position, Side side) {
    return (position.controlledPorts(side) & position.withLeadersOutside(side))
        .where([&](PlaceId port) {
            return position.map[port].landings.any() &&
                   (position.at(port, side) & position.counters.units).size() > 2;
        })
        .any();
}

Amounts measureSide(Situation& situation, Side side) {
    Amounts amounts;
    measureTroops(situation.position(), side, amounts);
    measureHoldings(situation.position(), side, amounts);
    for (float& amount : amounts.values)
        amount *= situation.horizon;
    amounts[Factor::Cards] = situation.playsThisSeason[side];
    measureHardship(situation, side, amounts);
    measureRaids(situation, side, amounts);
    measureProspects(situation, side, amounts);
    return amounts;
}

} // namespace

PerSide<Amounts> measureTable(Situation& situation, const Position& position, Side side) {
    PerSide<Amounts> both;
    if (!position.table().finished()) {
        situation.read(position);
        for (const Side each : bothSides)
            both[each] = measureSide(situation, each);
    }
    const int vp = position.read(position.tracks.vp);
    both[side][Factor::Lead] = real(side == Side::French ? vp : -vp);
    // The one factor that has no mirror image: it lets a threat weigh more, or less, than a like chance.
    Amounts& enemy = both[enemyOf(side)];
    enemy[Factor::Caution] = enemy[Factor::FirstSiege] + enemy[Factor::FirstQuarry] + enemy[Factor::Strike];
    return both;
}

void measureCard(const Position& position, Side side, PieceId card, Amounts& amounts) {
    constexpr float usualValue = 2;
    amounts[Factor::CardValues] += real(position.cards[card].value) - usualValue;
    if (!position.cards.eventOpenTo[side].contains(card))
        return;
    switch (position.cards[card].event) {
    case Event::Campaign: ++amounts[Factor::Campaigns]; break;
    case Event::Surrender: ++amounts[Factor::Summons]; break;
    case Event::AmphibiousLanding:
        amounts[Factor::Landings] += isReadyToLand(position, side) ? 1.5F : 0.5F;
        break;
    default: amounts[Factor::Responses] += position.cards.responses.contains(card) ? 1.F : 0.F;
    }
}

float Appraiser::worthOf(const Position& position, Side side) {
    constexpr float prizeForWinning = 3;
    const PerSide<Amounts> both = measureTable(situation, position, side);
    const Amounts& own = both[side];
    const Amounts& enemy = both[enemyOf(side)];
    float winning = 0;
    if (!position.table().finished()) {
        // The fewer cards are left, the more it matters on which side of the line the score is.
        const PerSide<int>& needed = position.scenario().leadNeeded;
        const auto inHand = [](const Amounts& amounts) {
            return amounts[Factor::Lead] + amounts[Factor::RaidPoints] +
                   (0.7F * amounts[Factor::FirstSiege]) + (0.5F * amounts[Factor::FirstQuarry]);
        };
        const float margin = inHand(own) - inHand(enemy) - (real(needed[side] - needed[enemyOf(side)]) / 2);
        const float plays = situation.playsLeft[Side::French] + situation.playsLeft[Side::British];
        winning = margin / (std::abs(margin) + 0.3F + (plays * (0.1F + (0.005F * plays))));
    } else if (const auto verdict = checkVictory(position); verdict && verdict->winner != SeatId::None) {
        winning = verdict->winner == seatOf(side) ? 1 : -1;
    }
    return weighed(own, weights()) - weighed(enemy, weights()) + (prizeForWinning * winning);
}

float Appraiser::worthOfCard(const Position& position, Side side, PieceId card) const {
    Amounts amounts;
    measureCard(position, side, card, amounts);
    return weighed(amounts, weights());
}

} // namespace ww::ai
