#include "previews/previews.hpp"
#include "rules/supply.hpp"
#include "rules/victory.hpp"
#include "rules/winter.hpp"

namespace ww {
namespace {

using sdk::Marks;

Marks supplyOf(const Game& game, Side side) {
    const Spaces sources = supplySources(game, side);
    const Spaces supplied = inSupply(game, side, game.map.all);
    const Spaces cutOff = game.withDrilled(side) - supplied;
    const SeatId seat = seatOf(side);
    Marks drawn;
    for (const PlaceId space : supplied | cutOff) {
        const Pieces drilled = game.at(space, side) & game.counters.drilled;
        if (sources.contains(space))
            drawn.marks.push_back(
                {space, {"{} is a source of {} supply.", space, side}, ST_GOOD, seat, "Source", drilled});
        else if (supplied.contains(space))
            drawn.marks.push_back({space, {"{} is in {} supply.", space, side}, ST_GOOD, seat, "", drilled});
        else
            drawn.marks.push_back(
                {space, {"Out of supply at {}: {}.", space, drilled}, ST_BAD, seat, "Cut off", drilled});
    }
    drawn.lines.emplace_back("Sources: {}.", sources);
    if (cutOff.empty())
        drawn.lines.emplace_back("All {} Drilled Troops are in supply.", side);
    else
        drawn.lines.emplace_back(
            "Drilled Troops are out of supply at {}. They cannot build, roll for a siege or be restored.",
            cutOff);
    return drawn;
}

Marks attrition(const Game& game) {
    Marks drawn;
    for (const Side side : bothSides) {
        int total = 0;
        Spaces struck;
        for (const PlaceId space : exposedToWinter(game, side)) {
            const WinterToll toll = winterToll(game, side, space);
            const int steps = toll.reduced.size() + toll.eliminated;
            total += steps;
            struck.set(space, steps > 0);
            Marks::Mark mark{space,          {"Winter at {} would reduce {}.", space, toll.reduced},
                             ST_WARNING,     seatOf(side),
                             {"−{}", steps}, toll.reduced | toll.worn};
            if (toll.lastStep) {
                mark.text = {"{} is exposed at {}, but winter never takes a side's last step in a space.",
                             toll.worn, space};
                mark.tone = ST_NEUTRAL;
                mark.label = "";
            } else if (toll.eliminated > 0) {
                mark.text = {toll.reduced.any() ? "Winter at {} would eliminate {} of {}, and then reduce {}."
                                                : "Winter at {} would eliminate {} of {}.",
                             space, toll.eliminated, toll.worn, toll.reduced};
                mark.tone = ST_BAD;
            }
            drawn.marks.push_back(std::move(mark));
        }
        if (total == 0)
            drawn.lines.emplace_back("The {} would lose nothing.", side);
        else
            drawn.lines.emplace_back("The {} would lose {} {}, at {}.", side, total,
                                     total == 1 ? "step" : "steps", struck);
    }
    drawn.lines.emplace_back("A fort or stockade shelters a stack of up to {} units.",
                             game.charts.limits.winterShelter);
    return drawn;
}

/// What `taker` would score at a space that the other side holds (13.2).
void markPrize(const Game& game, Side taker, PlaceId space, Marks& drawn) {
    const Side holder = enemyOf(taker);
    const bool key =
        game.map.keySpaces.contains(space) && game.read<Side>(game.map[space].holderTrack) == holder;
    const int forSpace = key ? game.charts.points.keySpace : 0;
    int forWorks = 0;
    const char* works = nullptr;
    if (game.strongholds(holder).contains(space)) {
        forWorks = strongholdValue(game, space);
        works = game.map.fortresses.contains(space) ? "fortress" : "fort";
    } else if (game.markers().stockades[holder].contains(space)) {
        forWorks = game.charts.points.stockade;
        works = "stockade";
    } else if (!key) {
        return;
    }
    const Message text =
        works == nullptr
            ? Message("Taking {} would give the {} {} VP.", space, taker, forSpace)
            : Message(key ? "Taking the {} at {} would give the {} {} VP, and {} more for the space itself."
                          : "Taking the {} at {} would give the {} {} VP.",
                      works, game.map.fortAt(space), taker, forWorks, forSpace);
    drawn.marks.push_back({space,
                           text,
                           game.markers().sieges.contains(space) ? ST_WARNING : ST_NEUTRAL,
                           seatOf(taker),
                           {"{} VP", forWorks + forSpace}});
}

void markRaids(const Game& game, Side raider, Marks& drawn) {
    for (const PlaceId space : game.markers().raided[raider])
        drawn.marks.push_back(
            {space,
             {"{} Raided markers at {}: {}. Each is worth half a point at the end of the year.", raider,
              space, game.raidedMarkers({space}, raider)},
             ST_GOOD,
             seatOf(raider),
             "Raided"});
    if (const int markers = game.raidedMarkers(game.map.all, raider); markers > 0)
        drawn.lines.emplace_back("{} Raided markers: {}, which will score {} VP at the end of the year.",
                                 raider, markers, raidPoints(markers));
}

void tellConditions(const Game& game, Marks& drawn) {
    const int year = game.read(game.tracks.year);
    const Scenario& scenario = game.scenario();
    const Spaces held = heldByBritish(game);
    drawn.lines.emplace_back(
        "At the end of {}, the French win at once with a lead of {} VP, and the British with {}.", year,
        leadForSuddenDeath(game, Side::French), leadForSuddenDeath(game, Side::British));
    drawn.lines.emplace_back(
        "The British also win at the end of a year if they hold every fortress, and {}. They lack: {}.",
        game.map.keySpaces, (game.map.fortresses | game.map.keySpaces) - held);
    if (scenario.objectivesNeeded > 0)
        drawn.lines.emplace_back("At the end of {}, the British win if they hold their own fortresses and {} "
                                 "of: {}. Of those they hold: {}.",
                                 scenario.lastYear, scenario.objectivesNeeded, game.map.objectives,
                                 game.map.objectives & held);
    drawn.lines.emplace_back("Otherwise the game ends with {}. The French then need a lead of {} VP, and the "
                             "British of {}; anything less is {}.",
                             scenario.lastYear, scenario.leadNeeded[Side::French],
                             scenario.leadNeeded[Side::British],
                             game.option(Option::DrawsToFrench) ? "a French win" : "a draw");
}

Marks victoryPoints(const Game& game) {
    Marks drawn;
    if (const int vp = game.read(game.tracks.vp); vp == 0)
        drawn.lines.emplace_back("The score is level.");
    else
        drawn.lines.emplace_back("The {} lead by {} VP.", vp > 0 ? Side::French : Side::British,
                                 std::abs(vp));
    for (const Side side : bothSides) {
        for (const PlaceId space : game.map.all)
            markPrize(game, side, space, drawn);
        markRaids(game, side, drawn);
    }
    tellConditions(game, drawn);
    return drawn;
}

constexpr std::array<sdk::Overlay<Game>, 4> all{{
    {"french-supply", "French supply", "12.0",
     "Where French Drilled Troops would be in supply, and any that are not.",
     [](const Game& game) { return supplyOf(game, Side::French); }},
    {"british-supply", "British supply", "12.0",
     "Where British Drilled Troops would be in supply, and any that are not.",
     [](const Game& game) { return supplyOf(game, Side::British); }},
    {"attrition", "Winter attrition", "11.0", "The steps that each stack would lose if winter came now.",
     attrition},
    {"victory-points", "Victory points", "13.2",
     "What each place is worth, in the colour of the side that would gain it, and the raids still to be "
     "scored.",
     victoryPoints},
}};

} // namespace

std::span<const sdk::Overlay<Game>> Previews::overlays() {
    return all;
}

} // namespace ww
