#include "events/event_rules.hpp"

namespace ww {
namespace {

struct Campaign : PlainEvent {
    static Next resolve(Game& game, Side side, const Card& /*card*/) {
        if (!game.onMap(side).overlaps(game.counters.leaders))
            game.log("5.34", "The {} have no leader to activate.", side);
        game.phase().forcesMaySail = true;
        return call(Activation{.campaign = true});
    }
};

Spaces breached(const Game& game, Side side) {
    return (game.strongholds(side) & game.markers().sieges).where([&](PlaceId space) {
        return game.siegeLevel(space) > 0;
    });
}

struct BastionsRepaired : PlainEvent {
    static Refusal whyNot(const Game& game, Side side, const Card& /*card*/) {
        return unless(breached(game, side).any(),
                      "No fort or fortress of yours is besieged at level 1 or 2.");
    }
    static Next resolve(Game& game, Side side, const Card& /*card*/) {
        if (breached(game, side).empty())
            game.log("5.51", "The event has nothing to act on.");
        return call(Repairs{});
    }
};

Pieces transferable(const Game& game, Side player, const Card& card) {
    const Spaces cutOff = game.read<bool>(game.tracks.frenchNavyLost) ? card.sites : Spaces{};
    return unbesieged(game, enemyOf(player), game.counters.leaders).where([&](PieceId leader) {
        return !cutOff.contains(game.where(leader));
    });
}

struct VaudreuilInterferes {
    static Refusal whyNot(const Game& game, Side side, const Card& card) {
        return unless(transferable(game, side, card).size() >= 2,
                      "It takes two French leaders who are neither besieged nor cut off by sea.");
    }
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        return game.where(transferable(game, side, card)).size() >= 2;
    }
    static Next resolve(Game& /*game*/, Side /*side*/, const Card& /*card*/) {
        return call(LeaderExchange{});
    }
};

int unitsAt(const Game& game, PlaceId space, Side side) {
    return (game.at(space, side) & game.counters.units).size();
}

Spaces crowded(const Game& game, Side player, const Card& card) {
    const Side victim = enemyOf(player);
    return game.withUnits(victim).where([&](PlaceId space) {
        return game.table().stack(space).size() >= card.units && unitsAt(game, space, victim) >= card.units;
    });
}

struct SmallPox : PlainEvent {
    static Refusal whyNot(const Game& game, Side side, const Card& card) {
        return unless(crowded(game, side, card).any(), "No space holds {} or more enemy units.", card.units);
    }
    static Next resolve(Game& /*game*/, Side /*side*/, const Card& /*card*/) { return call(Epidemic{}); }
};

struct IntriguesAgainstShirley : PlainEvent {
    static Refusal whyNot(const Game& game, Side side, const Card& card) {
        return unless(unbesieged(game, enemyOf(side), {card.leader}).any(),
                      "Shirley must be on the map, and not besieged.");
    }
    static Next resolve(Game& game, Side /*side*/, const Card& card) {
        game.recall({card.leader}, "5.51");
        return again();
    }
};

} // namespace

const EventRules events::campaign = rulesOf<Campaign>;
const EventRules events::bastionsRepaired = rulesOf<BastionsRepaired>;
const EventRules events::vaudreuilInterferes = rulesOf<VaudreuilInterferes>;
const EventRules events::smallPox = rulesOf<SmallPox>;
const EventRules events::intriguesAgainstShirley = rulesOf<IntriguesAgainstShirley>;

Next Repairs::run(Game& game) const {
    return askIfAnyChoice(*this, game);
}

Message Repairs::prompt(const Game& game) {
    return {"{}: choose the siege to set back to level 0.", game.cardName()};
}

void Repairs::offer(const Game& game, Offers& offers) {
    offers.add(Verb::Choose, breached(game, game.phase().side),
               {"5.51", "Choose a fort or fortress of yours that is besieged at level 1 or 2."});
}

Next Repairs::act(Game& game, Action action) {
    game.turn(game.marker(Marker::Siege, action.place()), 0);
    game.log("5.51", "The siege of {} goes back to level 0.", game.map.fortAt(action.place()));
    return done();
}

Next LeaderExchange::run(Game& game) {
    const Pieces leaders = transferable(game, game.phase().side, game.card());
    if (!leaders.contains(first))
        first = leaders.size() == 2 ? leaders.first() : PieceId::None;
    return game.where(leaders).size() < 2 ? done() : askUnlessForced(*this, game);
}

Message LeaderExchange::prompt(const Game& game) const {
    if (first == PieceId::None)
        return {"{}: choose the first of two French leaders to change places.", game.cardName()};
    return {"{}: choose who changes places with {}.", game.cardName(), first};
}

void LeaderExchange::offer(const Game& game, Offers& offers) const {
    const Pieces leaders = transferable(game, game.phase().side, game.card());
    if (first == PieceId::None || leaders.contains(first))
        offers.add(
            Verb::Exchange, leaders - Pieces{first},
            {"5.51", "Choose two different French leaders who are neither besieged nor cut off by sea."},
            [&](PieceId leader) {
                return unless(game.where(leader) != game.where(first),
                              "Exchanging two leaders in one space would do nothing.");
            });
}

Next LeaderExchange::act(Game& game, Action action) {
    if (first == PieceId::None) {
        first = action.piece();
        return again();
    }
    const PlaceId here = game.where(first);
    const PlaceId there = game.where(action.piece());
    game.move({first}, there);
    game.move({action.piece()}, here);
    game.log("5.51", "{} goes to {}, and {} to {}.", first, there, action.piece(), here);
    return done();
}

Next Epidemic::run(Game& game) {
    if (space == PlaceId::None)
        return askIfAnyChoice(*this, game);
    game.eliminate(game.at(space, enemyOf(game.phase().side)) & game.counters.indians, "5.51");
    return done();
}

Message Epidemic::prompt(const Game& game) {
    return {"{}: choose a space with {} or more enemy units.", game.cardName(), game.card().units};
}

void Epidemic::offer(const Game& game, Offers& offers) {
    offers.add(Verb::Choose, crowded(game, game.phase().side, game.card()),
               unmet("That space has fewer than {} enemy units.", game.card().units));
}

Next Epidemic::act(Game& game, Action action) {
    const Side victim = enemyOf(game.phase().side);
    space = action.place();
    const int units = unitsAt(game, space, victim);
    game.log("5.51", "The sickness strikes {} {} units at {}.", units, victim, space);
    const int steps = rollAmount(game, units < game.card().fullRollFrom, "Steps lost");
    return call(Losses{Losses::Kind::Disease, victim, space, steps});
}

} // namespace ww
