#include "computer/habits.hpp"

namespace ww::ai {
namespace {

constexpr float never = -100;
constexpr float always = 100;

/// Gives each action a liking. One that lets the chance go by has 0.
class Habit {
public:
    Habit(const Lore& lore, const Rehearsal& now, const Game& game)
        : lore_(lore),
          procedures_(now.procedures()),
          game_(game),
          side_(sideOf(now.actor())),
          enemy_(enemyOf(side_)) {}

    float likingFor(Action action) const {
        switch (action.verb) {
        case Verb::Respond: return forResponse(action.piece());
        case Verb::Intercept: return forInterception(action.piece());
        case Verb::Avoid: return holdsOut() ? never : forFugitive(action.piece());
        case Verb::ShelterAll: return holdsOut() ? never : always;
        case Verb::Shelter: return forShelter(action.piece());
        case Verb::Assault: return forAssault();
        case Verb::Add: return forRecruit(action.piece());
        case Verb::Lose: return -lossOfAStep(action.piece());
        case Verb::Eliminate:
            return isOwn(action.piece()) ? -valueOf(action.piece()) : valueOf(action.piece());
        case Verb::Exchange: return forExchange(action.piece());
        case Verb::Restore:
        case Verb::Deploy:
        case Verb::Join: return 1 + valueOf(action.piece());
        case Verb::Take: return 1;
        case Verb::Withdraw:
        case Verb::Retreat:
        case Verb::GoHome:
        case Verb::Place: return forRefuge(action.place());
        case Verb::RetreatInside: return 6;
        case Verb::Choose: return real(game_.strength(game_.at(action.place(), enemy_)));
        case Verb::NextToPlay: return action.seat() == seatOf(side_) ? 1 : 0;
        case Verb::Bid: return action.seat() == seatOf(side_) ? -1 : -2;
        case Verb::AddAll:
        case Verb::DeployAll:
        case Verb::JoinAll:
        case Verb::Raise:
        case Verb::Settle:
        case Verb::CarryOn:
        case Verb::Scored: return always;
        case Verb::Decline:
        case Verb::Done:
        case Verb::Stop:
        case Verb::EndPhase:
        case Verb::Accept:
        case Verb::Cancel: return 0;
        case Verb::Demolish:
        case Verb::LeaveOut:
        case Verb::Pick: return 2 * never;
        default: return -1;
        }
    }

private:
    bool isOwn(PieceId piece) const { return game_.counters.side[side_].contains(piece); }
    Body outside(PlaceId space, Side side) const {
        return Body::of(game_, space, game_.outside(space, side));
    }

    float valueOf(PieceId piece) const {
        if (game_.counters.leaders.contains(piece))
            return meritOf(game_.counters[piece]);
        return real(game_.strength({piece})) + (game_.counters.regulars.contains(piece) ? 1.F : 0.F) +
               (game_.counters.indians.contains(piece) ? 0.F : 0.5F);
    }
    float lossOfAStep(PieceId unit) const {
        return valueOf(unit) * (game_.reduced().contains(unit) ? 1 : 0.3F);
    }

    /// Whether those outside would probably beat the mover.
    bool holdsOut() const {
        const PlaceId space = game_.moverSpace();
        return space != PlaceId::None &&
               battleOdds(lore_, game_, outside(space, enemy_), outside(space, side_), space).win < 0.45F;
    }

    float forResponse(PieceId card) const {
        const auto* window = procedures_.top<Response>();
        if (window == nullptr)
            return never;
        const int moving = game_.strength(game_.company());
        switch (game_.cards[card].event) {
        case Event::FoulWeather: return never; // its worth depends on where the mover would go
        case Event::Surrender: return side_ == game_.phase().side ? always : never;
        case Event::Massacre:
        case Event::Coehorns:
        case Event::Blockhouses: return always;
        default: return real(moving) - 4.5F;
        }
    }

    float forInterception(PieceId piece) const {
        const PlaceId space = game_.moverSpace();
        const Pieces group =
            game_.counters.leaders.contains(piece) ? game_.outside(game_.where(piece), side_) : Pieces{piece};
        const Body defenders = Body::of(game_, space, group | game_.outside(space, side_)).onTheMarch();
        const Body attackers = outside(space, enemy_);
        const bool intoTheWoods = !(game_.map.cultivated | game_.fortifications(side_)).contains(space) &&
                                  game_.where(piece) != space;
        if (intoTheWoods && !attackers.hasDrilled && defenders.units > 2)
            return never; // no army goes there after raiders
        return 0.35F - battleOdds(lore_, game_, attackers, defenders, space).win +
               (0.01F * real(game_.counters.tacticsOf(piece)));
    }

    float forFugitive(PieceId piece) const {
        return game_.counters.leaders.contains(piece)
                   ? 10 + real(game_.counters[piece].command) + valueOf(piece)
                   : 1 + valueOf(piece);
    }

    /// Where not all fit, the leaders stay out, to get away with the rest.
    float forShelter(PieceId piece) const {
        const PlaceId space = game_.where(piece);
        if (holdsOut())
            return never;
        if (game_.counters.leaders.contains(piece))
            return game_.unitsOutside(space, side_).empty() ? 1 : never;
        return 1 + valueOf(piece);
    }

    float forAssault() const {
        if (procedures_.top<SiegeRoll>() == nullptr)
            return never;
        const PlaceId space = game_.moverSpace();
        return assaultOdds(lore_, game_, outside(space, side_),
                           Body::of(game_, space, game_.at(space, enemy_)), space)
                   .win -
               0.35F;
    }

    float forRecruit(PieceId piece) const {
        return (game_.counters.leaders.contains(piece) ? 10.F : 1.F) + valueOf(piece);
    }

    /// The best leader of the largest army, and then the worst who is farthest from it.
    float forExchange(PieceId leader) const {
        const auto* exchange = procedures_.top<LeaderExchange>();
        const float standing =
            valueOf(leader) * real(1 + game_.strength(game_.at(game_.where(leader), enemy_)));
        return exchange != nullptr && exchange->first == PieceId::None ? standing : -standing;
    }

    float forRefuge(PlaceId space) const {
        const Pieces there = game_.at(space, side_);
        return 1 + (real(game_.strength(there)) / 4) + (there.overlaps(game_.counters.leaders) ? 2.F : 0.F) +
               (game_.fortifications(side_).contains(space) ? 3.F : 0.F);
    }

    const Lore& lore_;
    const Rehearsal::Procedures& procedures_;
    const Game& game_;
    Side side_;
    Side enemy_;
};

} // namespace

Action byHabit(const Lore& lore, const Rehearsal& now, std::span<const Action> offered) {
    if (offered.size() <= 1)
        return offered.empty() ? Action{Verb::Continue} : offered.front();
    const Game game = now.game();
    const Habit habit(lore, now, game);
    Action best = offered.front();
    float most = std::numeric_limits<float>::lowest();
    for (const Action action : offered)
        if (const float liking = habit.likingFor(action); liking > most) {
            most = liking;
            best = action;
        }
    return best;
}

bool isFormality(const Rehearsal& now) {
    const Rehearsal::Procedures& procedures = now.procedures();
    return procedures.top<Stocktaking>() != nullptr || procedures.top<SealedBids>() != nullptr ||
           procedures.top<Auction>() != nullptr;
}

} // namespace ww::ai
