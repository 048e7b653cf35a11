#include "rules/missed_moments.hpp"

#include "procedures/procedures.hpp"
#include "rules/moments.hpp"
#include "rules/replacements.hpp"
#include "rules/route.hpp"

// The decision in hand is not known here, only the position. So each test speaks only when the position
// itself forbids the action, and otherwise whenOpen() says at what moment it is allowed.
namespace ww {
namespace {

bool cardInPlay(const Game& game) {
    return game.cards.all.contains(game.phase().card);
}

bool isPhasing(const Game& game, Side side) {
    return cardInPlay(game) && game.phase().side == side;
}

bool isMoving(const Game& game, Side side) {
    return isPhasing(game, side) && game.moverSpace() != PlaceId::None;
}

/// The space being entered, fought over or raided, or `None`.
PlaceId contestedSpace(const Game& game) {
    const PlaceId space = game.phase().contested;
    return cardInPlay(game) && game.map.all.contains(space) ? space : PlaceId::None;
}

/// What a decision would answer, had it been put.
template <class Deciding>
Refusal answerOf(const Deciding& decision, const Game& game, Action action) {
    Offers offers(action);
    decision.offer(game, offers);
    return offers.refusal();
}

// The sequence of play

Refusal whyNotPlayCard(const Game& game, Side side) {
    if (isPhasing(game, side))
        return {"5.26", "An Action Phase has one card, and yours has been played."};
    return refuseIf(game.read<bool>(game.tracks.passed[side]), "4.0",
                    "You have passed, which is final for the season.");
}

Refusal whyNotBegin(const Game& game, Side side, PieceId piece) {
    return refuseIf(isPhasing(game, side) && (game.phase().spent & game.onMap(side)).contains(piece), "5.36",
                    "That piece has been activated already, or has joined a battle, an assault or a raid.");
}

Refusal whyNotBackOut(const Game& game, Side side) {
    if (isPhasing(game, side) && game.phase().assaults.contains(contestedSpace(game)))
        return {"8.24", "An assault cannot be called off once it is declared."};
    return refuseIf(cardInPlay(game), "5.26", "The card in play does not leave you that choice now.");
}

Refusal whyNotBid(const Game& game) {
    return refuseIf(game.option(Option::Auction), "14.7",
                    "The auction is held before the first deal, and the players speak in turn.");
}

// Movement

Refusal whyNotRoute(const Game& game, Action action) {
    const Marcher marcher(game, game.company());
    const PlaceId to = action.place();
    if (action.verb == Verb::Sail)
        return marcher.whyNotSail(to, marcher.seaRoutes());
    if (action.verb == Verb::Land)
        return game.map[game.moverSpace()].landings.contains(to)
                   ? marcher.whyNotLand()
                   : Refusal{"6.43", "No landing arrow leads there from here."};
    if (!marcher.neighbours().contains(to))
        return allowed;
    return action.verb == Verb::Move ? marcher.whyNotMove(to) : marcher.whyNotInfiltrate(to);
}

Refusal whyNotStep(const Game& game, Side side, Action action) {
    constexpr Refusal siegeOrMove{"5.36", "An activation either presses a siege or moves, never both."};
    if (const Refusal refusal = whyUnreachable(game, action.place()))
        return refusal;
    const Spaces pressed = game.phase().siegeRolls | game.phase().assaults;
    if (!isPhasing(game, side))
        return allowed;
    if (!isMoving(game, side))
        return pressed.any() ? siegeOrMove : allowed;
    if (const Refusal refusal = whyHalted(game))
        return refusal;
    if (game.mover().route.steps == 0 && pressed.contains(game.moverSpace()))
        return siegeOrMove;
    return whyNotRoute(game, action);
}

// Reactions

/// 6.722, judged after the entry: a stockade that the mover has just captured was no cover.
bool enteredUnderCover(const Game& game, PlaceId space) {
    const Side side = game.phase().side;
    const Spaces maybeCaptured = game.mover().halted ? game.markers().stockades[side] : Spaces{};
    return (game.unitsOutside(space, side) - game.company()).any() ||
           (game.unbesiegedFortifications(side) - maybeCaptured).contains(space);
}

Refusal whyNotIntercept(const Game& game, Side side, Action action) {
    const Mover& mover = game.mover();
    const PlaceId space = game.moverSpace();
    if (!isMoving(game, enemyOf(side)) || space != mover.reached ||
        !game.onMap(side).contains(action.piece()))
        return allowed;
    // The space is no longer as the mover found it.
    if ((mover.foughtIn | mover.interceptedInto).contains(space) || mover.dropped.overlaps(game.at(space)))
        return allowed;
    if (!mover.avoidedFrom.contains(space) && enteredUnderCover(game, space))
        return {"6.722",
                "The enemy already had an unbesieged unit or fortification in the space he entered."};
    if (game.map[game.where(action.piece())].canoeRoutes.contains(space))
        return {"2.0", "An arrow does not make two spaces adjacent."};
    return answerOf(Interception{.space = space, .infiltrating = mover.infiltrating}, game, action);
}

Refusal whyNotAvoid(const Game& game, Side side, Action action) {
    const PlaceId space = contestedSpace(game);
    if (space == PlaceId::None || space != game.moverSpace())
        return allowed;
    if (isPhasing(game, side))
        return refuseIf(game.mover().interceptedInto.contains(space), "6.84",
                        "A mover that is intercepted cannot avoid battle.");
    if (const Refusal refusal = answerOf(Avoidance{.space = space}, game, action))
        return refusal;
    return refuseIf(game.strongholds(side).contains(space), "6.83",
                    "At a fort or fortress, inside and outside are fixed first. Those outside then have one "
                    "attempt, before the battle.");
}

Refusal whyNotShelter(const Game& game, Side side, Action action) {
    const PlaceId space = contestedSpace(game);
    const Pieces outside = game.outside(space, side);
    const Pieces going = action.verb == Verb::ShelterAll
                             ? outside
                             : outside.where([&](PieceId piece) { return piece == action.piece(); });
    return game.strongholds(side).contains(space) ? game.whyNotInside(space, going) : allowed;
}

// Combat

Refusal whyNotDeploy(const Game& game, Side side) {
    const PlaceId space = contestedSpace(game);
    if (space == PlaceId::None)
        return allowed;
    if (game.phase().assaults.contains(space))
        return {"7.3", "Militia take no part in an assault."};
    if (!game.map.homeland[side].contains(space) || game.map[space].department.empty())
        return {"7.3", "Militia serve only in the cultivated spaces of their own Department."};

    const bool raiders = !game.at(space, enemyOf(side)).overlaps(game.counters.drilled);
    const bool garrisoned = (game.unitsOutside(space, side) - game.counters.militia).any();
    if (raiders && !garrisoned && game.markers().stockades[side].contains(space))
        return {"10.2", "One Militia unit may meet a raid on a stockade, before the roll, unless the raiders "
                        "have already fought there."};
    return refuseIf(game.map[space].department.overlaps(game.markers().raided[enemyOf(side)]), "7.3",
                    "An enemy Raided marker in the Department keeps its Militia out of battles.");
}

Refusal whyNotRetreatInside(const Game& game, Side side) {
    const Mover& mover = game.mover();
    const Spaces relieved = mover.foughtIn & game.strongholds(side) & game.markers().sieges;
    return refuseIf(isPhasing(game, side) && relieved.contains(mover.reached), "8.252",
                    "A beaten relief force goes back the way it came, and cannot go inside.");
}

Refusal whyNotEliminate(const Game& game, PieceId piece) {
    if (game.read<Stage>(game.tracks.stage) == Stage::Attrition)
        return game.counters.drilled.contains(piece)
                   ? Refusal{"11.2", "Winter takes half the reduced Drilled units of an exposed stack, as "
                                     "their owner chooses, but never a side's last step in a space."}
                   : Refusal{"11.1", "Only Drilled Troops suffer in winter."};
    if (game.facts.topLeaders.contains(piece))
        return {"5.55", "A leader of the highest Command makes way only for a newcomer of that rank, and not "
                        "while he is besieged."};
    return refuseIf(game.inside().contains(piece), "8.22", "No event but Small Pox removes besieged pieces.");
}

// Raids

Refusal whyNotRaid(const Game& game, Side side, Action action) {
    const Side enemy = enemyOf(side);
    const PlaceId space = action.place();
    if (!isPhasing(game, side) || !(game.map.all - game.withUnitsOutside(enemy)).contains(space))
        return allowed;
    const Pieces tribe = (game.counters.indians & game.counters.side[enemy]).where([&](PieceId indian) {
        return game.counters[indian].settlement == space;
    });
    const Refusal refusal = answerOf(Raids{game.at(space, side) & game.counters.auxiliaries}, game, action);
    if (refusal && tribe.any() && !game.alliedSettlements(enemy).contains(space))
        return {"5.532", "No unit of that settlement is on the map for the enemy, so it is not his ally."};
    return refusal;
}

Refusal whyNotGoHome(const Game& game, Side side) {
    const Side enemy = enemyOf(side);
    const PlaceId space = contestedSpace(game);
    const bool metByMilitia = (game.markers().stockades[enemy] - game.mover().foughtIn).contains(space) &&
                              game.at(space, enemy).overlaps(game.counters.militia);
    return refuseIf(isPhasing(game, side) && metByMilitia, "10.23",
                    "Raiders go home only after the raid roll. Beaten by the Militia, they retreat instead.");
}

// Events

Refusal whyNotDemandSurrender(const Game& game, Side side) {
    if (!isPhasing(game, side))
        return allowed;
    const Phase& phase = game.phase();
    if (!isMoving(game, side))
        return refuseIf(
            phase.siegesBegun.any(), "8.231",
            "There is no siege roll, and so no Surrender!, in the Action Phase that begins a siege.");
    const Spaces unpressed = game.markers().sieges - phase.siegeRolls - phase.assaults;
    return unpressed.contains(game.moverSpace()) ? whyNotSiegeRoll(game) : allowed;
}

Refusal whyNotBattleEvent(const Game& game, Side side, PieceId card) {
    const PlaceId space = contestedSpace(game);
    if (!game.mover().foughtIn.contains(space))
        return allowed;
    if (game.cards[card].event == Event::Ambush && game.map.cultivated.contains(space))
        return {"7.56", "There is no ambush in a cultivated space."};
    return refuseIf(moversBattle(game, space).fittingCards(game, side).contains(card), "7.4",
                    "Before the dice, the attacker plays all his battle events and then the defender. There "
                    "is no second round.");
}

Refusal whyNotRespond(const Game& game, Side side, PieceId card) {
    if (!game.cards.all.contains(card))
        return allowed;
    if (!game.cards.eventOpenTo[side].contains(card))
        return {"5.12", "That is the other side's event."};
    if (!game.hand(side).contains(card))
        return {"5.56", "That card is not in your hand."};

    const Event event = game.cards[card].event;
    Refusal refusal;
    if (event == Event::Surrender)
        refusal = whyNotDemandSurrender(game, side);
    else if (event == Event::Ambush || event == Event::Fieldworks)
        refusal = whyNotBattleEvent(game, side, card);
    else if (event == Event::AmphibiousLanding && isMoving(game, side))
        refusal = Marcher(game, game.company()).whyNotLand();
    return refusal ? refusal : Refusal{"5.56", momentOf(event)};
}

Refusal whyNotPlace(const Game& game, Side side, PlaceId space) {
    return refuseIf(closedTo(game, side).contains(space), "5.522",
                    "Nothing arrives in a siege, or where the enemy has a unit or a fortification.");
}

Refusal whyNotRestore(const Game& game, Side side, Action action) {
    const Pieces worn = game.onMap(side) & game.reduced();
    return worn.contains(action.piece()) ? answerOf(Restoration{side, worn, 1}, game, action) : allowed;
}

/// What forbids the action in this position, as far as that can be told.
Refusal whatForbids(const Game& game, Side side, Action action) {
    using enum Verb;
    switch (action.verb) {
    case Activate:
    case BuildStockades:
    case BuildForts:
    case PlayEvent:
    case IdleEvent: return whyNotPlayCard(game, side);
    case Decline:
    case Done:
    case Cancel:
    case EndPhase: return whyNotBackOut(game, side);
    case Respond: return whyNotRespond(game, side, action.piece());
    case Begin: return whyNotBegin(game, side, action.piece());
    case Move:
    case Infiltrate:
    case Sail:
    case Land: return whyNotStep(game, side, action);
    case Siege: return isMoving(game, side) ? whyNotSiegeRoll(game) : allowed;
    case Assault: return isMoving(game, side) ? whyNotAssault(game) : allowed;
    case Intercept: return whyNotIntercept(game, side, action);
    case Avoid: return whyNotAvoid(game, side, action);
    case Withdraw:
    case Retreat: return whyUnreachable(game, action.place());
    case Shelter:
    case ShelterAll: return whyNotShelter(game, side, action);
    case Deploy:
    case DeployAll: return whyNotDeploy(game, side);
    case RetreatInside: return whyNotRetreatInside(game, side);
    case Eliminate: return whyNotEliminate(game, action.piece());
    case Raid: return whyNotRaid(game, side, action);
    case GoHome:
    case Disperse: return whyNotGoHome(game, side);
    case Place: return whyNotPlace(game, side, action.place());
    case Restore: return whyNotRestore(game, side, action);
    case Bid:
    case Accept: return whyNotBid(game);
    default: return allowed;
    }
}

} // namespace

Refusal whyNotNow(const Game& game, Side side, Action action) {
    const Refusal refusal = whatForbids(game, side, action);
    return refusal ? refusal : whenOpen(action.verb);
}

} // namespace ww
