#include "events/event_rules.hpp"

namespace ww {
namespace {

/// Restores as many units as the card says, or if it gives no number, as many as a die shows.
struct ColonialRecruits : PlainEvent {
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        return restorable(game, side, card.troops).any();
    }
    static Next resolve(Game& game, Side side, const Card& card) {
        const int stated = side == Side::French ? card.frenchUnits : card.units;
        return call(Restoration{side, card.troops,
                                stated > 0 ? stated : rollAmount(game, false, "Units to restore")});
    }
};

struct ReplacementsFromEurope : ColonialRecruits {
    static Refusal whyNot(const Game& game, Side side, const Card& card) {
        return unless(side == Side::British || !game.controlledFortresses(Side::British).overlaps(card.sites),
                      "The British control Québec.");
    }
};

/// 5.55. Those drawn wait among the leaders yet to come, so that nobody is drawn twice.
Pieces drawLeaders(Game& game, int count) {
    const Facts& facts = game.facts;
    int room = facts.mostTopLeaders - (facts.topLeaders & game.onMap() & game.inside()).size();
    Pieces coming;
    Pieces surplus;
    for (int draw = 0; draw < count; ++draw) {
        const PieceId leader = game.host().draw(facts.leaderPool, ST_ANYWHERE);
        if (leader == PieceId::None)
            game.log("5.55", "No leader is left in the pool.");
        if (!(game.counters.leaders & game.counters.side[Side::British]).contains(leader))
            continue;
        game.move({leader}, facts.setAside);
        game.log("5.55", "Drawn from the leader pool: {}.", leader);
        const bool fits = !facts.topLeaders.contains(leader) || room-- > 0;
        (fits ? coming : surplus).insert(leader);
    }
    game.move(surplus, facts.leaderPool);
    if (surplus.any())
        game.log("5.55", "Nobody can make way for {}. Back to the pool.", surplus);
    return coming;
}

/// British units and leaders from the pool, at the sites that `Where` gives.
template <Spaces (*Where)(const Game&)>
struct BritishReinforcements : PlainEvent {
    static Arrival units(const Game& game, const Card& card) {
        return {Side::British, firstOf(inReserve(game, Side::British, card.troops), card.units), Where(game)};
    }
    static bool hasEffect(const Game& game, Side /*side*/, const Card& card) {
        const Arrival arrival = units(game, card);
        const bool leaderComes = card.leaders > 0 && game.at(game.facts.leaderPool).any();
        return arrival.openSites(game).any() && (arrival.pieces.any() || leaderComes);
    }
    static Next resolve(Game& game, Side /*side*/, const Card& card) {
        Arrival arrival = units(game, card);
        if (arrival.pieces.size() < card.units)
            game.log("5.52", "Counters are left for only {} of the {} units.", arrival.pieces.size(),
                     card.units);
        arrival.pieces |= drawLeaders(game, card.leaders);
        return call(arrival);
    }
};

Spaces ports(const Game& game) {
    return game.controlledPorts(Side::British) | game.amphibs(Side::British);
}

Spaces fortresses(const Game& game) {
    return game.controlledFortresses(Side::British);
}

Spaces colonialFortresses(const Game& game) {
    return fortresses(game) & (game.map.colonies[Colonies::Northern] | game.map.colonies[Colonies::Southern]);
}

using LightInfantry = BritishReinforcements<fortresses>;
using BritishRegulars = BritishReinforcements<ports>;
using RoyalAmericans = BritishReinforcements<colonialFortresses>;

struct Highlanders : BritishRegulars {
    static Refusal whyNot(const Game& game, Side /*side*/, const Card& card) {
        return unless(game.read<bool>(game.tracks.pitt) || isAnywayYear(game, card),
                      card.anywayFrom ? "Highlanders wait for William Pitt, or for {}."
                                      : "Highlanders wait for William Pitt.",
                      card.anywayFrom.value_or(0));
    }
};

struct FrenchRegulars {
    static Arrival arrival(const Game& game, Side side, const Card& card) {
        return {.side = side,
                .pieces = firstOf(inReserve(game, side, card.troops), card.units) |
                          (game.at(game.facts.setAside, side) & game.counters.leaders),
                .sites = game.controlledPorts(side),
                .together = !game.option(Option::FrenchRegularsSplit)};
    }
    static Refusal whyNot(const Game& game, Side side, const Card& /*card*/) {
        return unless(game.controlledPorts(side).any(), "The French must control Québec or Louisbourg.");
    }
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        return arrival(game, side, card).possible(game);
    }
    static Next resolve(Game& game, Side side, const Card& card) { return call(arrival(game, side, card)); }
};

/// The same whoever plays it (14.5).
struct AcadiansExpelled : PlainEvent {
    static Arrival garrison(const Game& game, const Card& card) {
        return {Side::British, firstOf(inReserve(game, Side::British, card.troops), card.units), card.sites};
    }
    static Arrival exiles(const Game& game, const Card& card) {
        return {Side::French,
                firstOf(inReserve(game, Side::French, game.counters.coureurs), card.frenchUnits),
                game.controlledPorts(Side::French)};
    }
    static Pieces roused(const Game& game) {
        return restorable(game, Side::French, game.counters.coureurs | game.counters.militia);
    }
    static bool hasEffect(const Game& game, Side /*side*/, const Card& card) {
        return garrison(game, card).possible(game) || exiles(game, card).possible(game) || roused(game).any();
    }
    static Next resolve(Game& game, Side /*side*/, const Card& card) {
        if (const Arrival regulars = garrison(game, card); regulars.possible(game))
            game.enter(regulars.pieces, regulars.openSites(game).first());
        else if (regulars.pieces.any())
            game.log("5.522", "There is nowhere to place {}.", regulars.pieces);
        game.restore(roused(game));
        return call(exiles(game, card));
    }
};

} // namespace

const EventRules events::colonialRecruits = rulesOf<ColonialRecruits>;
const EventRules events::replacementsFromEurope = rulesOf<ReplacementsFromEurope>;
const EventRules events::lightInfantry = rulesOf<LightInfantry>;
const EventRules events::frenchRegulars = rulesOf<FrenchRegulars>;
const EventRules events::britishRegulars = rulesOf<BritishRegulars>;
const EventRules events::highlanders = rulesOf<Highlanders>;
const EventRules events::royalAmericans = rulesOf<RoyalAmericans>;
const EventRules events::acadiansExpelled = rulesOf<AcadiansExpelled>;

} // namespace ww
