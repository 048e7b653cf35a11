#include "procedures/procedures.hpp"
#include "rules/consequences.hpp"
#include "rules/deal.hpp"
#include "rules/victory.hpp"
#include "rules/winter.hpp"

#include <optional>

namespace ww {
namespace {

/// 4.0 B.3. Indians and leaders who have gone home are no longer astray, so are not found again.
std::optional<GoingHome> nextToGoHome(const Game& game) {
    const Counters& counters = game.counters;
    for (const Side side : bothSides) {
        const Spaces shelter = game.fortifications(side);
        const Pieces astray = (game.onMap(side) & counters.indians).where([&](PieceId indian) {
            return !shelter.contains(game.where(indian)) && game.where(indian) != counters[indian].settlement;
        });
        if (astray.any()) {
            const PlaceId space = game.where(astray.first());
            const Pieces here = game.at(space, side);
            return GoingHome{.side = side,
                             .space = space,
                             .obliged = here & astray,
                             .volunteers =
                                 (here & (counters.leaders | counters.coureurs)) - game.phase().arrived};
        }
    }
    for (const Side side : bothSides)
        for (const PlaceId space :
             game.where(game.onMap(side) & counters.leaders) - game.map.cultivated - game.occupiedBy(side))
            if (game.map[space].adjacent.any()) // no fortification can be counted from Pays d'en Haut
                return GoingHome{.side = side, .space = space, .obliged = game.at(space, side)};
    return std::nullopt;
}

void scoreRaids(Game& game) {
    for (const Side side : bothSides) {
        const int markers = game.raidedMarkers(game.map.all, side);
        for (const PlaceId space : game.markers().raided[side])
            game.remove(Marker::Raided, space, seatOf(side));
        if (markers > 0)
            game.log("13.22", "{} Raided markers removed: {}.", side, markers);
        game.score(side, raidPoints(markers), "13.22", "their raids");
    }
}

void beginNextYear(Game& game) {
    const Tracks& tracks = game.tracks;
    const int year = game.read(tracks.year) + 1;
    for (const TrackId event :
         {tracks.blockhouses[Side::French], tracks.blockhouses[Side::British], tracks.squadrons})
        game.set(event, false);
    game.set(tracks.year, year);
    game.set(tracks.season, Season::Early);
    game.set(tracks.stage, Stage::Deal);

    releaseLeaders(game, year);
}

} // namespace

Next continueYearEnd(Game& game) {
    const TrackId stage = game.tracks.stage;
    switch (game.read<Stage>(stage)) {
    case Stage::GoingHome:
        if (!pendingConsequences(game).empty())
            return call(StandingChecks{});
        if (const auto party = nextToGoHome(game))
            return call(*party);
        game.set(stage, Stage::RaidedMarkers);
        return call(StandingChecks{});
    case Stage::RaidedMarkers:
        scoreRaids(game);
        game.set(stage, Stage::Attrition);
        return again();
    case Stage::Attrition: return call(Attrition{.remaining = exposedToWinter(game, Side::French)});
    case Stage::VictoryCheck:
        if (const auto verdict = checkVictory(game))
            game.host().finish(verdict->winner, verdict->why);
        else
            beginNextYear(game);
        break;
    case Stage::Deal:
    case Stage::Actions: break;
    }
    return again();
}

Next Attrition::run(Game& game) {
    for (const PieceId unit : winterToll(game, side, flipping).reduced)
        game.loseStep(unit, "11.2");
    flipping = PlaceId::None;

    if (remaining.empty() && called)
        return become(StandingChecks{});
    if (remaining.empty() && side == Side::French) {
        side = Side::British;
        remaining = exposedToWinter(game, side);
    }
    if (remaining.empty()) {
        game.set(game.tracks.stage, Stage::VictoryCheck);
        return become(StandingChecks{});
    }

    const PlaceId space = remaining.first();
    remaining.erase(space);
    const WinterToll toll = winterToll(game, side, space);
    if (toll.lastStep)
        return again();
    game.log("11.1", "Winter attrition strikes the {} at {}.", side, space);
    flipping = space;
    return call(
        Elimination{Elimination::Cause::Attrition, side, toll.worn, toll.worn.size() - toll.eliminated});
}

void Attrition::skipped(Game& game) const {
    if (!called)
        game.set(game.tracks.stage, Stage::VictoryCheck);
}

} // namespace ww
