#include "purpose.hpp"

#include <limits>

namespace ww {
namespace {

constexpr int hardlyEver = 1;
constexpr int seldom = 10;
constexpr int usual = 100;
constexpr int often = 1'000;
constexpr int nearlyAlways = 20'000;

} // namespace

Purpose::Purpose(const Game& game, SeatId seat) : game_(&game), side_(sideOf(seat)) {
    if (game.moverSpace() == PlaceId::None)
        return;
    const Side enemy = enemyOf(side_);
    if (game.company().overlaps(game.counters.drilled))
        goals_ = game.fortifications(enemy) | game.withUnitsOutside(enemy);
    else
        goals_ = (game.map.homeland[enemy] | game.markers().stockades[enemy]) - game.strongholds() -
                 game.markers().raided[side_];
    distance_ = distanceToGoal(game.moverSpace());
}

int Purpose::weigh(Action action) const {
    switch (action.verb) {
    case Verb::Activate: return forCardValue(action.piece(), usual);
    case Verb::BuildStockades:
    case Verb::BuildForts: return forCardValue(action.piece(), seldom);
    case Verb::Lead: return forCommander(action.piece());
    case Verb::Single: return game_->counters.auxiliaries.contains(action.piece()) ? usual : hardlyEver;
    case Verb::Move: return forStep(action.place());
    case Verb::Infiltrate: return usual;
    case Verb::Sail: return forVoyage(action.place());
    case Verb::Assault: return forAssault();

    case Verb::AddAll:
    case Verb::Siege: return nearlyAlways;
    case Verb::Respond:
        return game_->cards[action.piece()].event == Event::AmphibiousLanding ? nearlyAlways : often;
    case Verb::PlayEvent:
    case Verb::EndPhase:
    case Verb::ShelterAll:
    case Verb::DeployAll:
    case Verb::JoinAll: return often;
    case Verb::Intercept:
    case Verb::Avoid:
    case Verb::Pick:
    case Verb::Stop:
    case Verb::Done: return seldom;
    case Verb::IdleEvent:
    case Verb::Drop:
    case Verb::LeaveOut:
    case Verb::Demolish:
    case Verb::DemolishFort: return hardlyEver;
    default: return usual;
    }
}

int Purpose::forCardValue(PieceId card, int weight) const {
    // A response is worth keeping for its moment.
    const bool keep = (game_->cards.responses & game_->cards.eventOpenTo[side_]).contains(card);
    return keep ? weight / seldom : weight * game_->cards[card].value;
}

int Purpose::forCommander(PieceId leader) const {
    const PlaceId space = game_->where(leader);
    const Pieces stack = game_->at(space, side_);
    const int strength = game_->strength(stack);
    if (game_->counters.senior(stack) != leader)
        return hardlyEver + strength;
    const bool besieging = game_->markers().sieges.contains(space) && !game_->inside().contains(leader);
    return besieging ? nearlyAlways : hardlyEver + (seldom * strength * strength);
}

int Purpose::forStep(PlaceId to) const {
    const Game& game = *game_;
    if (to == game.mover().cameFrom)
        return hardlyEver;
    if (game.strength(game.outside(to, enemyOf(side_))) > game.strength(game.company()))
        return seldom;
    return distanceToGoal(to) < distance_ ? often : seldom;
}

int Purpose::forVoyage(PlaceId to) const {
    const Game& game = *game_;
    const bool couldLand = game.hand(side_).overlaps(game.cards.copies[Event::AmphibiousLanding] &
                                                     game.cards.eventOpenTo[side_]);
    return game.amphibs(side_).contains(to) || (couldLand && game.map[to].landings.any()) ? often
                                                                                          : hardlyEver;
}

int Purpose::forAssault() const {
    const PlaceId space = game_->moverSpace();
    const bool stronger =
        game_->strength(game_->at(space, side_)) > game_->strength(game_->at(space, enemyOf(side_)));
    return stronger ? nearlyAlways : seldom;
}

int Purpose::distanceToGoal(PlaceId from) const {
    const std::vector<int>& distances = game_->map[from].distances;
    int least = std::numeric_limits<int>::max();
    for (const PlaceId goal : goals_)
        if (const int distance = distances[sdk::slotOf(goal)]; distance != ST_NONE)
            least = std::min(least, distance);
    return least;
}

} // namespace ww
