#include "procedures.hpp"

namespace tread {
namespace {

void moveUnits(Game& game, PlaceId from, PlaceId to) {
    for (const SeatId side : {game.facts.british, game.facts.rebels}) {
        for (const PieceId unit : game.unitsAt(from, side))
            game.host.move(unit, to);
        game.host.setTrack(game.militiaTrack(side), 0);
    }
}

} // namespace

Next Battle::run(Game& game) {
    const Facts& facts = game.facts;
    const SeatId attacker = game.phase() == Phase::FirstBattle ? facts.british : facts.rebels;
    const Step now = step;
    step = static_cast<Step>(std::min(sdk::indexOf(now) + 1, sdk::indexOf(Step::Disperse)));
    switch (now) {
    case Step::Gather:
        game.host.log(ST_HEADING, "1", "Battle in {}: the {} attack", county, attacker);
        moveUnits(game, county, facts.battleBox);
        game.host.move(facts.marker, county);
        return sdk::again();
    case Step::Intervention: return sdk::call(Intervention{county});
    case Step::Militia: return sdk::call(MilitiaRoll{county});
    case Step::Reaction: return sdk::call(HorseReaction{{}, county});
    case Step::Combat: return sdk::call(Combat{{}, county, attacker});
    case Step::Disperse: break;
    }
    skipped(game);
    return sdk::done();
}

void Battle::skipped(Game& game) const {
    moveUnits(game, game.facts.battleBox, county);
    game.host.move(game.facts.marker, game.facts.battleBox);
}

} // namespace tread
