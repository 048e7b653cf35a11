#include "events/event_rules.hpp"

namespace ww {
namespace {

Pieces disposable(const Game& game, Colonies kind) {
    return unbesieged(game, Side::British, game.counters.provincials[kind]);
}

/// How many more of the kind the Assemblies would keep (5.54). Negative if there are too many.
int room(const Game& game, Colonies kind) {
    return game.charts.provincialLimits[game.read<Assemblies>(game.tracks.assemblies)][kind] -
           (game.onMap() & game.counters.provincials[kind]).size();
}

/// An action names a kind of Provincial by the type of its counters.
sdk::TypeId typeOf(const Game& game, Colonies kind) {
    return game.table().typeOf(game.counters.provincials[kind].first());
}

Colonies kindOf(const Game& game, sdk::TypeId type) {
    return type == typeOf(game, Colonies::Northern) ? Colonies::Northern : Colonies::Southern;
}

template <class Test>
void offerKinds(const Game& game, Offers& offers, Verb verb, const Test& whyNot) {
    offers.add(verb, std::array{typeOf(game, Colonies::Northern), typeOf(game, Colonies::Southern)},
               {"5.51", "Name one of the two kinds of Provincial."},
               [&](sdk::TypeId type) { return whyNot(kindOf(game, type)); });
}

struct RegimentsDispersed : PlainEvent {
    static Elimination losses(const Game& game, Side side, Colonies kind) {
        return eliminating(game.option(Option::BritishPickDispersed) ? enemyOf(side) : side,
                           disposable(game, kind), game.raidedMarkers(game.map.colonies[kind], side));
    }
    static bool hasEffect(const Game& game, Side side, const Card& /*card*/) {
        return std::ranges::any_of(bothColonies, [&](Colonies kind) {
            return disposable(game, kind).any() &&
                   game.markers().raided[side].overlaps(game.map.colonies[kind]);
        });
    }
    static Next resolve(Game& game, Side side, const Card& /*card*/) {
        return call(
            TwoEliminations{losses(game, side, Colonies::Southern), losses(game, side, Colonies::Northern)});
    }
};

struct StingyAssembly {
    static Refusal whyNot(const Game& game, Side /*side*/, const Card& /*card*/) {
        return unless(game.read<Assemblies>(game.tracks.assemblies) != Assemblies::Enthusiastic,
                      "The Assemblies are Enthusiastic.");
    }
    static bool hasEffect(const Game& game, Side /*side*/, const Card& /*card*/) {
        return (disposable(game, Colonies::Northern) | disposable(game, Colonies::Southern)).any();
    }
    static Next resolve(Game& /*game*/, Side /*side*/, const Card& /*card*/) { return call(Disbanding{}); }
};

struct ColonialPolitics : PlainEvent {
    static int levelAfter(const Game& game, Side side) {
        return game.read(game.tracks.assemblies) + (side == Side::British ? 1 : -1);
    }
    static Refusal whyNot(const Game& game, Side side, const Card& /*card*/) {
        const int level = levelAfter(game, side);
        return unless(level >= 0 && level <= sdk::indexOf(Assemblies::Enthusiastic),
                      "The Assemblies are already at your end of the track.");
    }
    static Next resolve(Game& game, Side side, const Card& /*card*/) {
        constexpr ArrayBy<Assemblies, const char*, 3> names{{"Reluctant", "Supportive", "Enthusiastic"}};
        game.set(game.tracks.assemblies,
                 std::clamp(levelAfter(game, side), 0, sdk::indexOf(Assemblies::Enthusiastic)));
        game.log("5.54", "The Provincial Assemblies become {}.",
                 names[game.read<Assemblies>(game.tracks.assemblies)]);
        return side == Side::French ? Next(call(ProvincialLimits{})) : again();
    }
};

Arrival levy(const Game& game, const Card& card, Colonies kind) {
    // With no room at all, only the players' leave brings it this far.
    const int most = kind == Colonies::Southern ? card.southernUnits : card.units;
    const int count = room(game, kind) > 0 ? std::min(room(game, kind), most) : most;
    return {Side::British, firstOf(inReserve(game, Side::British, game.counters.provincials[kind]), count),
            game.fortifications(Side::British) & game.map.colonies[kind]};
}

Pieces wornProvincials(const Game& game, Colonies kind) {
    return restorable(game, Side::British, game.counters.provincials[kind]);
}

struct RaiseProvincials {
    static Refusal whyNot(const Game& game, Side /*side*/, const Card& /*card*/) {
        return unless(game.read<Assemblies>(game.tracks.assemblies) != Assemblies::Reluctant,
                      "The Assemblies are Reluctant.");
    }
    static bool hasEffect(const Game& game, Side /*side*/, const Card& card) {
        return std::ranges::any_of(bothColonies, [&](Colonies kind) {
            return (room(game, kind) > 0 && levy(game, card, kind).possible(game)) ||
                   wornProvincials(game, kind).any();
        });
    }
    static Next resolve(Game& /*game*/, Side /*side*/, const Card& /*card*/) {
        return call(ProvincialDraft{});
    }
};

/// Places a unit at one of the sites that `Where` gives, or restores some of its kind.
template <Spaces (*Where)(const Game&, Side)>
struct Volunteers : PlainEvent {
    static PlaceOrRestore choice(const Game& game, Side side, const Card& card) {
        return {{side, firstOf(inReserve(game, side, card.troops), card.units), Where(game, side)},
                {side, card.troops, card.restores}};
    }
    static bool hasEffect(const Game& game, Side side, const Card& card) {
        const auto [arrival, restoration] = choice(game, side, card);
        return arrival.possible(game) || restoration.possible(game);
    }
    static Next resolve(Game& game, Side side, const Card& card) { return call(choice(game, side, card)); }
};

Spaces ownFortifications(const Game& game, Side side) {
    return game.fortifications(side);
}

Spaces ownMilitiaBoxes(const Game& game, Side side) {
    return game.map.militiaBoxesOf[side];
}

using CallOutMilitias = Volunteers<ownMilitiaBoxes>;
using Rangers = Volunteers<ownFortifications>;

} // namespace

const EventRules events::regimentsDispersed = rulesOf<RegimentsDispersed>;
const EventRules events::stingyAssembly = rulesOf<StingyAssembly>;
const EventRules events::colonialPolitics = rulesOf<ColonialPolitics>;
const EventRules events::raiseProvincials = rulesOf<RaiseProvincials>;
const EventRules events::callOutMilitias = rulesOf<CallOutMilitias>;
const EventRules events::rangers = rulesOf<Rangers>;

Next ProvincialLimits::run(Game& game) {
    for (const Colonies kind : bothColonies)
        if (const Pieces free = disposable(game, kind); room(game, kind) < 0 && free.any())
            return call(Elimination{Elimination::Cause::Assemblies, Side::British, free,
                                    free.size() + room(game, kind)});
    return become(StandingChecks{});
}

Next ProvincialDraft::run(Game& game) const {
    return askIfAnyChoice(*this, game);
}

Message ProvincialDraft::prompt(const Game& game) {
    return {"{}: raise new units in one Department, or restore all those of one kind.", game.cardName()};
}

void ProvincialDraft::offer(const Game& game, Offers& offers) {
    offerKinds(game, offers, Verb::Raise, [&](Colonies kind) {
        const Arrival arrival = levy(game, game.card(), kind);
        if (room(game, kind) <= 0)
            return Refusal{"5.54", "The Assemblies will keep no more of that kind."};
        if (arrival.pieces.empty())
            return Refusal{"5.52", "No counter of that kind is left."};
        return refuseIf(!arrival.possible(game), "5.522",
                        "That Department has no fortification open to them.");
    });
    offerKinds(game, offers, Verb::RestoreAll, [&](Colonies kind) {
        return refuseIf(wornProvincials(game, kind).empty(), "5.523",
                        "No reduced unit of that kind is unbesieged and in supply.");
    });
}

Next ProvincialDraft::act(Game& game, Action action) {
    const Colonies kind = kindOf(game, action.type());
    if (action.verb == Verb::Raise)
        return become(levy(game, game.card(), kind));
    game.restore(wornProvincials(game, kind));
    return done();
}

Next Disbanding::run(Game& game) const {
    return askIfAnyChoice(*this, game);
}

Message Disbanding::prompt(const Game& game) {
    return {"{}: name the kind of Provincial that the British must lose.", game.cardName()};
}

void Disbanding::offer(const Game& game, Offers& offers) {
    offerKinds(game, offers, Verb::Disband, [&](Colonies kind) {
        return unless(disposable(game, kind).any(), "No unbesieged unit of that kind is on the map.");
    });
}

Next Disbanding::act(Game& game, Action action) {
    game.log("5.51", "The {} name the kind: {}.", game.phase().side, action.type());
    return become(
        eliminating(Side::British, disposable(game, kindOf(game, action.type())), game.card().units));
}

} // namespace ww
