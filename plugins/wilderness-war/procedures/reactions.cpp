#include "procedures/procedures.hpp"

namespace ww {
namespace {

Side reacting(const Game& game) {
    return enemyOf(game.phase().side);
}

/// Whether `piece` can react: a unit by itself, or a leader at the head of a force with a unit in it.
Refusal whyNotReact(const Game& game, const Muster& muster, const char* rule) {
    const PieceId piece = muster.commander;
    if (game.counters.militia.contains(piece))
        return {"3.12", "Militia do not move."};
    if (game.counters.leaders.contains(piece))
        return refuseIf(!muster.canFindUnit(game), rule, "He has no unit that could go with him.");
    return muster.loneAuxiliaryOnly && !game.counters.auxiliaries.contains(piece)
               ? muster.whyNot(game, {piece})
               : allowed;
}

struct Wording {
    const char* label;
    const char* rule;
    const char* title;
};

bool rollToReact(Game& game, const Wording& words, PieceId lead, const Pieces& group, PlaceId space) {
    const ReactionRoll reaction(game, lead);
    sdk::Roll roll = game.roll(words.label, reacting(game));
    roll.add(reaction.modifiers);
    const bool success =
        game.host().whether(words.label, seatOf(reacting(game)), reaction.succeedsWith(roll.total()));
    roll.log([&] {
        return sdk::RollStory{.rule = words.rule,
                              .line = {"{} {} by {}, needing {}: {}. It {}.", words.title, space, group,
                                       reaction.needed, roll, success ? "succeeds" : "fails"},
                              .title = {"{} {}", words.title, space},
                              .result = success ? "Succeeds" : "Fails",
                              .terms = reaction.inWords(),
                              .pieces = group};
    });
    return success;
}

} // namespace

ReactionRoll::ReactionRoll(const Game& game, PieceId lead) : needed(game.charts.limits.reactionRoll) {
    modifiers.add(game.counters.tacticsOf(lead), "Tactics", "7.51");
}

Muster Interception::musterFor(const Game& game, PieceId piece) const {
    const bool elusive =
        game.counters.isLoneAuxiliary(game.company()) && !game.map.cultivated.contains(space);
    return {.commander = piece,
            .pool = game.onMap(),
            .needsUnit = true,
            .loneAuxiliaryOnly = elusive && game.where(piece) != space};
}

Refusal Interception::whyNot(const Game& game, PieceId piece) const {
    if (covered)
        return {"6.722",
                "The enemy already had an unbesieged unit or fortification in the space he entered."};
    if (!game.company().overlaps(game.counters.units))
        return {"6.723", "Leaders alone cannot be intercepted."};
    if (game.mover().avoidedFrom.contains(space))
        return {"6.85", "You have tried to avoid battle from this space during this move."};
    if (const Space& from = game.map[game.where(piece)];
        from.canoeRoutes.contains(space) && !from.adjacent.contains(space))
        return {"2.0", "An arrow does not make two spaces adjacent."};
    if (game.inside().contains(piece))
        return {"8.22", "Besieged pieces cannot intercept."};
    if (game.where(piece) == game.mover().cameFrom)
        return {"6.724", "Nobody can intercept from the space that the enemy has just left."};
    return whyNotReact(game, musterFor(game, piece), "6.72");
}

Next Interception::run(Game& game) {
    if (!named)
        return !covered && tally(*this, game).count() > 1 ? ask() : done();
    group &= game.onMap();
    if (group.empty())
        return done();

    game.mover().interceptedInto.insert(space);
    if (!rollToReact(game, {"interception", "6.71", "Interception into"}, lead, group, space)) {
        game.mover().failedInterceptors |= std::exchange(group, {});
        return done();
    }
    game.move(group - game.at(space), space);
    return become(StandingChecks{});
}

Message Interception::prompt(const Game& game) const {
    return {"{} has entered {} with strength {}. Choose a unit or a commander to intercept, or decline.",
            game.mover().force.lead, space, game.strength(game.company()), game.company()};
}

void Interception::offer(const Game& game, Offers& offers) const {
    Pieces near = infiltrating ? game.at(space) : Pieces{};
    for (const PlaceId neighbour : game.map[space].adjacent & game.withUnits(reacting(game)))
        near |= game.at(neighbour);
    if (offers.explaining())
        near |= game.onMap().where(
            [&](PieceId piece) { return game.map[game.where(piece)].canoeRoutes.contains(space); });
    offers.add(Verb::Intercept, near & game.counters.side[reacting(game)],
               {"6.72", "Interceptors are units, or forces with units, in an adjacent space."},
               [&](PieceId piece) { return whyNot(game, piece); });
    offers.add(Verb::Decline);
}

Next Interception::act(Game& game, Action action) {
    if (action.verb == Verb::Decline)
        return done();
    named = true;
    lead = action.piece();
    group = {lead};
    return game.counters.leaders.contains(lead) ? Next(call(musterFor(game, lead))) : again();
}

Next Shelter::run(Game& game) const {
    return tally(*this, game).count() > 1 ? ask() : done();
}

Message Shelter::prompt(const Game& game) const {
    return {"The enemy is at {} with strength {}. Choose who goes inside; the rest stay outside.",
            game.map.fortAt(space), game.strength(game.outside(space, enemyOf(side))),
            game.at(space, side) & game.inside()};
}

void Shelter::offer(const Game& game, Offers& offers) const {
    const Pieces outside = game.strongholds(side).contains(space) ? game.outside(space, side) : Pieces{};
    offers.add(Verb::Shelter, outside, {"8.1", "Choose one of your pieces that is outside here."},
               [&](PieceId piece) {
                   return mustFight.contains(piece) ? Refusal{"8.1", "Interceptors must fight outside."}
                                                    : game.whyNotInside(space, {piece});
               });
    if ((outside - mustFight).size() > 1)
        offers.add(Verb::ShelterAll, game.whyNotInside(space, outside - mustFight));
    offers.add(Verb::Done);
}

Next Shelter::act(Game& game, Action action) const {
    if (action.verb == Verb::Done)
        return done();
    const Pieces going =
        action.verb == Verb::ShelterAll ? game.outside(space, side) - mustFight : Pieces{action.piece()};
    game.setInside(going, true);
    game.log("8.1", "Inside at {}: {}.", game.map.fortAt(space), going);
    return again();
}

Muster Avoidance::musterFor(const Game& game, PieceId piece) const {
    return {.commander = piece, .pool = game.at(space) - game.mover().failedInterceptors, .needsUnit = true};
}

Spaces Avoidance::destinations(const Game& game) const {
    return waysOut(game, reacting(game), space, game.mover().entryTo(space)) - game.hostileTo(reacting(game));
}

bool Avoidance::needsNoRoll(const Game& game, const Pieces& leaving) const {
    const Counters& counters = game.counters;
    return !game.map.cultivated.contains(space) &&
           ((leaving & counters.units) - counters.auxiliaries).empty() &&
           !game.outside(space, game.phase().side).overlaps(counters.auxiliaries);
}

bool Avoidance::succeeds(Game& game) const {
    game.mover().avoidedFrom.insert(space);
    if (needsNoRoll(game, group)) {
        game.log("6.8", "Avoiding battle at {} needs no roll for {}.", space, group);
        return true;
    }
    return rollToReact(game, {"avoiding battle", "6.8", "Avoiding battle at"}, lead, group, space);
}

Next Avoidance::run(Game& game) {
    if (step == Step::Name)
        return game.unitsOutside(space, game.phase().side).any() && tally(*this, game).count() > 1 ? ask()
                                                                                                   : done();
    group &= game.at(space);
    if (group.empty() || destinations(game).empty())
        return done();
    if (step == Step::Roll && !succeeds(game))
        return done();
    step = Step::Withdraw;
    return askUnlessForced(*this, game);
}

Message Avoidance::prompt(const Game& game) const {
    if (step == Step::Withdraw)
        return {"Choose where to withdraw from {}.", space, group};
    return {
        "The enemy attacks {} with strength {}. Choose a unit or a commander to avoid battle, or decline.",
        space, game.strength(game.outside(space, game.phase().side))};
}

void Avoidance::offer(const Game& game, Offers& offers) const {
    if (step == Step::Withdraw)
        return offers.add(
            Verb::Withdraw, destinations(game),
            {"6.81", "Go to an adjacent space free of the enemy, and not the one he came from."});
    offers.add(Verb::Avoid, game.outside(space, reacting(game)),
               {"6.83", "Only pieces outside in the space can avoid battle."}, [&](PieceId piece) {
                   if (game.mover().interceptedInto.contains(space))
                       return Refusal{"6.85",
                                      "You have tried to intercept into this space during this move."};
                   if (game.mover().failedInterceptors.contains(piece))
                       return Refusal{"6.84", "It has failed to intercept during this move."};
                   return destinations(game).empty() ? Refusal{"6.81", "There is nowhere to go."}
                                                     : whyNotReact(game, musterFor(game, piece), "6.8");
               });
    offers.add(Verb::Decline);
}

Next Avoidance::act(Game& game, Action action) {
    if (action.verb == Verb::Decline)
        return done();
    if (action.verb == Verb::Withdraw) {
        group &= game.at(space);
        game.move(group, action.place());
        game.log("6.81", "Withdrawing to {}: {}.", action.place(), group);
        return become(StandingChecks{});
    }
    step = Step::Roll;
    lead = action.piece();
    group = {lead};
    return game.counters.leaders.contains(lead) ? Next(call(musterFor(game, lead))) : again();
}

} // namespace ww
