#include "procedures.hpp"

namespace montcalm {
namespace {

/// The pattern's last gap takes the points.
template <class... Values>
void score(Game& game, SeatId seat, int points, const char* pattern, const Values&... values) {
    constexpr int most = 999;
    const TrackId track = seat == game.facts.british ? game.facts.britishPoints : game.facts.frenchPoints;
    game.host.setTrack(track, std::clamp(game.table().track(track) + points, -most, most));
    game.host.log(ST_PLAIN, "9", pattern, values..., st_value{{ST_MODIFIER, points}, "VP", 0});
}

void scoreControl(Game& game, SeatId seat, PlaceId hex, int points) {
    if (game.controls(seat, hex))
        score(game, seat, points, "The {} control {}: {}.", seat, hex);
}

} // namespace

void scoreRazing(Game& game, PlaceId hex) {
    const Facts& facts = game.facts;
    const bool counts = game.onTurn() == facts.french || game.table().option(facts.dismantlingScores);
    if (!counts || std::ranges::count(facts.prizedForts, hex) == 0 ||
        game.properties.flag(hex, facts.keys.razed))
        return;
    game.setFlag(sdk::refOf(hex), facts.keys.razed);
    score(game, facts.french, facts.points.fortDestroyed, "The French score for the fort at {}: {}.", hex);
}

void scoreTurn(Game& game) {
    const Facts& facts = game.facts;
    scoreControl(game, facts.french, facts.sites.albany, facts.points.albany);
    scoreControl(game, facts.french, facts.sites.oswego, facts.points.oswego);
    if (const int sent = game.table().track(facts.sentWest);
        game.turn() == facts.westTurn && sent < facts.westStrength)
        score(game, facts.british, facts.points.stayedEast,
              "The British have sent west {} of the {} Regulars needed: {}.", sent, facts.westStrength);
}

void finishGame(Game& game) {
    const Facts& facts = game.facts;
    const Facts::Sites& sites = facts.sites;
    scoreControl(game, facts.british, sites.quebec, facts.points.quebec);
    if (game.controls(facts.british, sites.stJohns) && game.controls(facts.british, sites.montreal))
        score(game, facts.british, facts.points.stJohnsAndMontreal, "The British control both {} and {}: {}.",
              sites.stJohns, sites.montreal);
    for (const PlaceId hex : facts.fortsToBuild)
        if (!game.hasBuiltAt(hex))
            score(game, facts.british, facts.points.unbuiltFort,
                  "The British have no fort to show at {}: {}.", hex);
    scoreControl(game, facts.french, sites.ticonderoga, facts.points.ticonderoga);

    const int british = game.table().track(facts.britishPoints);
    const int french = game.table().track(facts.frenchPoints);
    const SeatId winner = british > french ? facts.british : facts.french;
    game.host.finish(
        winner, sdk::Message("The {} win. Victory points: British {}, French {}.", winner, british, french)
                    .citing("9"));
}

} // namespace montcalm
