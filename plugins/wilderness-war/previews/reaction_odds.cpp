#include "previews/reaction_odds.hpp"

#include "previews/tally.hpp"

namespace ww {
namespace {

int chancesOf(const ReactionRoll& roll) {
    return static_cast<int>(std::ranges::count_if(
        dieFaces, [&](int die) { return roll.succeedsWith(die + roll.modifiers.sum()); }));
}

int chancesOf(const Game& game, const Interception& /*attempt*/, PieceId lead) {
    return chancesOf(ReactionRoll(game, lead));
}

/// The Auxiliaries of a force may do without a roll that the whole of it would need.
bool couldSlipAway(const Game& game, const Avoidance& attempt, PieceId lead) {
    const Pieces auxiliaries = largestGroup(game, attempt, lead) & game.counters.auxiliaries;
    return auxiliaries.any() && attempt.needsNoRoll(game, auxiliaries);
}

int chancesOf(const Game& game, const Avoidance& attempt, PieceId lead) {
    return couldSlipAway(game, attempt, lead) ? dieSides : chancesOf(ReactionRoll(game, lead));
}

void addResult(Forecast& forecast, const Game& game, int chances) {
    const Side mover = game.phase().side;
    OutcomeGroup(forecast, "Result", dieSides)
        .add("success", "It succeeds", chances, seatOf(enemyOf(mover)))
        .add("failure", "It fails", dieSides - chances, seatOf(mover));
}

void addRoll(Forecast& forecast, const Game& game, PieceId lead, const Pieces& group) {
    const ReactionRoll roll(game, lead);
    forecast.sides.push_back({seatOf(enemyOf(game.phase().side)), group, roll.inWords(), roll.modifiers});
    addResult(forecast, game, chancesOf(roll));
}

struct Candidates {
    Pieces all;
    PieceId best = PieceId::None; ///< the likeliest, and of those the senior
    int chances = 0;
};

template <class Reaction>
Candidates candidatesFor(const Rehearsal& now, const Game& game, const Reaction& attempt) {
    Candidates found;
    for (const Action action : now.offered()) {
        if (action.verb == Verb::Decline)
            continue;
        const PieceId lead = action.piece();
        const int chances = chancesOf(game, attempt, lead);
        found.all.insert(lead);
        if (found.best == PieceId::None || std::pair(chances, game.counters[lead].command) >
                                               std::pair(found.chances, game.counters[found.best].command)) {
            found.best = lead;
            found.chances = chances;
        }
    }
    return found;
}

} // namespace

Forecast forecastOf(const Game& game, const Interception& attempt, PieceId lead, const Pieces& group) {
    Forecast forecast{interceptionKind,
                      Message("Interception into {} by {}", attempt.space, lead).citing("6.71"),
                      attempt.space};
    addRoll(forecast, game, lead, group);
    return forecast;
}

Forecast forecastOf(const Game& game, const Avoidance& attempt, PieceId lead, const Pieces& group) {
    Forecast forecast{"avoidance",
                      Message("Avoiding battle at {} with {}", attempt.space, lead).citing("6.8"),
                      attempt.space};
    if (attempt.needsNoRoll(game, group)) {
        forecast.sides.push_back({seatOf(enemyOf(game.phase().side)), group, "Needs no roll"});
        addResult(forecast, game, dieSides);
        return forecast;
    }
    addRoll(forecast, game, lead, group);
    if (couldSlipAway(game, attempt, lead))
        forecast.notes.emplace_back("With Auxiliaries alone he would need no roll.");
    return forecast;
}

std::optional<sdk::Risk> riskOf(const Rehearsal& now, const Interception& attempt) {
    const Game game = now.game();
    const auto [all, best, chances] = candidatesFor(now, game, attempt);
    if (all.empty())
        return std::nullopt;
    const Spaces others = game.where(all) - Spaces{game.where(best)};
    Message text = others.empty()
                       ? Message("{} could intercept at {}, from {}.", best, attempt.space, game.where(best))
                       : Message("{} could intercept at {}, from {}; so could others from {}.", best,
                                 attempt.space, game.where(best), others);
    return sdk::Risk{interceptionKind, attempt.space, text.citing("6.71"), {chances, dieSides}};
}

std::optional<sdk::Risk> riskOf(const Rehearsal& now, const Avoidance& attempt) {
    const auto [all, best, chances] = candidatesFor(now, now.game(), attempt);
    if (all.empty())
        return std::nullopt;
    return sdk::Risk{"avoidance",
                     attempt.space,
                     Message("{} could avoid battle at {}.", best, attempt.space).citing("6.8"),
                     {chances, dieSides}};
}

} // namespace ww
