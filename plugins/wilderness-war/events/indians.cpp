#include "events/event_rules.hpp"

namespace ww {
namespace {

Spaces settlementsOf(const Game& game, const Pieces& indians) {
    Spaces settlements;
    for (const PieceId indian : indians)
        settlements.insert(game.counters[indian].settlement);
    return settlements;
}

Refusal whyNotSettle(const Game& game, Side side, PlaceId settlement) {
    if (closedTo(game, side).contains(settlement))
        return {"5.522", "The enemy has a unit or a fortification at that settlement."};
    return refuseIf(game.alliedSettlements(enemyOf(side)).contains(settlement), "5.533",
                    "That tribe is fighting for the enemy.");
}

/// Those of the tribes' units that could be placed on their settlements.
Pieces recruits(const Game& game, Side side, const Pieces& tribes) {
    const Spaces open = game.map.all - closedTo(game, side) - game.alliedSettlements(enemyOf(side));
    return inReserve(game, side, tribes).where([&](PieceId indian) {
        return open.contains(game.counters[indian].settlement);
    });
}

struct IndianAlliance : PlainEvent {
    static Pieces tribes(const Game& game, Side side, const Card& card) {
        return hasFortAt(game, side, card.farFort) ? card.troops | card.farTroops : card.troops;
    }
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        const Pieces all = tribes(game, side, card);
        return recruits(game, side, all).any() || restorable(game, side, all).any();
    }
    static Next resolve(Game& game, Side side, const Card& card) {
        const bool halved = card.fullRollFrom && game.read(game.tracks.vp) < *card.fullRollFrom;
        return call(Alliance{tribes(game, side, card), 2 * rollAmount(game, halved, "Points to spend")});
    }
};

bool leaderIsNear(const Game& game, const Card& card, const Spaces& centres) {
    return game.map.within(card.range, centres).contains(game.where(card.leader));
}

struct IroquoisAlliance : IndianAlliance {
    static Refusal whyNot(const Game& game, Side side, const Card& card) {
        if (!game.fortifications(side).overlaps(card.sites) ||
            game.fortifications(enemyOf(side)).overlaps(card.sites))
            return {"5.51",
                    "You must have a fortification at Oswego or the Oneida Carry, and the enemy none."};
        return unless(!game.counters.side[side].contains(card.leader) ||
                          leaderIsNear(game, card, settlementsOf(game, card.troops)),
                      "Johnson must be within {} spaces of an Iroquois settlement.", card.range);
    }
};

struct Mohawks {
    static bool canParley(const Game& game, const Card& card) {
        return !game.inside().contains(card.leader) && leaderIsNear(game, card, card.sites);
    }
    static Arrival arrival(const Game& game, Side side, const Card& card) {
        return {side, inReserve(game, side, card.troops),
                canParley(game, card) ? Spaces{game.where(card.leader)} : Spaces{}};
    }
    static Refusal whyNot(const Game& game, Side /*side*/, const Card& card) {
        return unless(canParley(game, card) || game.option(Option::MohawksRestoreAnywhere),
                      "Johnson must be within {} spaces of Canajoharie, and not besieged.", card.range);
    }
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        return arrival(game, side, card).possible(game) || restorable(game, side, card.troops).any();
    }
    static Next resolve(Game& game, Side side, const Card& card) {
        game.restore(restorable(game, side, card.troops));
        return call(arrival(game, side, card));
    }
};

struct Cherokees {
    static Arrival arrival(const Game& game, Side side, const Card& card) {
        return {.side = side,
                .pieces = inReserve(game, side, card.troops),
                .sites = game.fortifications(side) & game.map.colonies[Colonies::Southern],
                .together = true};
    }
    static Refusal whyNot(const Game& game, Side /*side*/, const Card& card) {
        return unless(game.read<CherokeeStatus>(card.status) != CherokeeStatus::Risen,
                      "The Cherokee have risen against the British.");
    }
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        return game.read<CherokeeStatus>(card.status) == CherokeeStatus::Neutral ||
               arrival(game, side, card).possible(game) || restorable(game, side, card.troops).any();
    }
    static Next resolve(Game& game, Side side, const Card& card) {
        if (game.read<CherokeeStatus>(card.status) == CherokeeStatus::Neutral)
            game.log("5.51", "From now on the French may play Cherokee Uprising.");
        game.set(card.status, CherokeeStatus::Allied);
        game.restore(restorable(game, side, card.troops));
        return call(arrival(game, side, card));
    }
};

struct CherokeeUprising : PlainEvent {
    static Refusal whyNot(const Game& game, Side /*side*/, const Card& card) {
        return unless(game.read<CherokeeStatus>(card.status) != CherokeeStatus::Neutral,
                      "Cherokees must have been played as an event first.");
    }
    static Next resolve(Game& game, Side side, const Card& card) {
        const Side victim = enemyOf(side);
        const Counters& counters = game.counters;
        game.set(card.status, CherokeeStatus::Risen);
        game.log("5.51", "Cherokees can never again be played as an event.");
        game.eliminate(unbesieged(game, victim, card.troops), "5.51");
        return call(TwoEliminations{
            eliminating(victim, unbesieged(game, victim, counters.regulars), card.units),
            eliminating(victim, unbesieged(game, victim, counters.provincials[Colonies::Southern]),
                        card.southernUnits)});
    }
};

struct TreatyOfEaston {
    static Refusal whyNot(const Game& game, Side side, const Card& card) {
        const Spaces garrisoned = game.unbesiegedFortifications(side) & game.withDrilled(side);
        return unless(garrisoned.overlaps(game.map.within(card.range, card.sites)),
                      "You need Drilled Troops in an unbesieged fortification at or beside Ohio Forks.");
    }
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        return unbesieged(game, enemyOf(side), card.troops).any();
    }
    static Next resolve(Game& game, Side side, const Card& card) {
        game.eliminate(unbesieged(game, enemyOf(side), card.troops), "5.51");
        return again();
    }
};

Pieces waverers(const Game& game, Side player) {
    return unbesieged(game, enemyOf(player), game.counters.indians);
}

struct IndiansDesert : PlainEvent {
    static bool hasEffect(const Game& game, Side side, const Card& /*card*/) {
        return waverers(game, side).any();
    }
    static Next resolve(Game& /*game*/, Side /*side*/, const Card& /*card*/) { return call(Desertion{}); }
};

} // namespace

const EventRules events::indianAlliance = rulesOf<IndianAlliance>;
const EventRules events::iroquoisAlliance = rulesOf<IroquoisAlliance>;
const EventRules events::mohawks = rulesOf<Mohawks>;
const EventRules events::cherokees = rulesOf<Cherokees>;
const EventRules events::cherokeeUprising = rulesOf<CherokeeUprising>;
const EventRules events::treatyOfEaston = rulesOf<TreatyOfEaston>;
const EventRules events::indiansDesert = rulesOf<IndiansDesert>;

Next Alliance::run(Game& game) {
    const Side side = game.phase().side;
    const Pieces fresh = recruits(game, side, tribes);
    const Pieces worn = restorable(game, side, tribes);
    if ((2 * fresh.size()) + worn.size() <= halfPoints) {
        for (const PieceId indian : fresh)
            game.enter({indian}, game.counters[indian].settlement);
        game.restore(worn);
        return done();
    }
    return askIfAnyChoice(*this, game);
}

Message Alliance::prompt(const Game& game) const {
    if (halfPoints == 1)
        return {"{}: choose a unit to restore with the last half point.", game.cardName()};
    return {"{}: choose a settlement to place a unit for 1 point, or a unit to restore for half. Points "
            "left: {}{}.",
            game.cardName(), halfPoints / 2, halfPoints % 2 == 1 ? ".5" : ""};
}

void Alliance::offer(const Game& game, Offers& offers) const {
    const Side side = game.phase().side;
    const Card& card = game.card();
    const Spaces withinReach = settlementsOf(game, tribes);
    offers.add(Verb::Place, settlementsOf(game, inReserve(game, side, tribes | card.farTroops)),
               {"5.52", "No tribe of this alliance has a unit to place there."}, [&](PlaceId settlement) {
                   if (!withinReach.contains(settlement))
                       return unmet("Those tribes can be reached only with a fort at {}.", card.farFort);
                   return halfPoints < 2 ? Refusal{"5.51", "Placing a unit takes a whole point."}
                                         : whyNotSettle(game, side, settlement);
               });
    Restoration{side, tribes, halfPoints}.offer(game, offers);
}

Next Alliance::act(Game& game, Action action) {
    if (action.verb == Verb::Restore) {
        game.restore({action.piece()});
        --halfPoints;
        return again();
    }
    const Pieces tribe =
        inReserve(game, game.phase().side, tribes | game.card().farTroops).where([&](PieceId indian) {
            return game.counters[indian].settlement == action.place();
        });
    game.enter(firstOf(tribe, 1), action.place());
    halfPoints -= 2;
    return again();
}

Next Desertion::run(Game& game) const {
    return askIfAnyChoice(*this, game);
}

Message Desertion::prompt(const Game& game) {
    return {"{}: choose the space from which {} enemy Indian units leave, or as many as it has.",
            game.cardName(), game.card().units};
}

void Desertion::offer(const Game& game, Offers& offers) {
    offers.add(Verb::Choose, game.where(waverers(game, game.phase().side)),
               {"5.51", "The enemy has no unbesieged Indians there."});
}

Next Desertion::act(Game& game, Action action) {
    const Side side = game.phase().side;
    return become(eliminating(side, waverers(game, side) & game.at(action.place()), game.card().units));
}

} // namespace ww
