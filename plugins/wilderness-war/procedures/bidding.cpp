#include "procedures/procedures.hpp"

namespace ww {
namespace {

struct Bid {
    Side seat;
    Side wanted;
    int vp;
};

std::optional<Bid> bidOf(const Game& game, Side seat) {
    for (const Side wanted : bothSides)
        if (const st_property* bid =
                game.table().setting(sdk::refOf(seatOf(seat)), game.facts.options.bidFor[wanted]))
            return Bid{seat, wanted, bid->value};
    return std::nullopt;
}

std::optional<Bid> standingBid(const Game& game) {
    const auto french = bidOf(game, Side::French);
    return french ? french : bidOf(game, Side::British);
}

void lay(Game& game, Bid bid, st_audience seenBy) {
    game.host().setProperty(sdk::refOf(seatOf(bid.seat)), game.facts.options.bidFor[bid.wanted],
                            sdk::valueOf(bid.vp), seenBy);
}

void clearBids(Game& game) {
    for (const Side seat : bothSides)
        if (const auto bid = bidOf(game, seat))
            game.host().unsetProperty(sdk::refOf(seatOf(seat)), game.facts.options.bidFor[bid->wanted]);
}

void announce(Game& game, Bid bid, const char* rule) {
    game.log(rule, "The player in the {} seat bids {} VP to play the {}.", bid.seat, bid.vp, bid.wanted);
}

/// The seat that rolls higher. Nothing after a tie.
std::optional<Side> rollOff(Game& game, const char* rule) {
    PerSide<int> totals;
    for (const Side seat : bothSides) {
        const sdk::Roll roll = game.roll("bidding", seat);
        totals[seat] = roll.total();
        roll.log([&] {
            return sdk::RollStory{.rule = rule,
                                  .line = {"The player in the {} seat rolls: {}.", seat, roll},
                                  .title = {"Roll for the {} seat", seat},
                                  .result = {"{}", roll.total()},
                                  .terms = "The higher roll wins"};
        });
    }
    if (totals[Side::French] == totals[Side::British])
        return std::nullopt;
    return totals[Side::French] > totals[Side::British] ? Side::French : Side::British;
}

/// The players have settled sides by hand.
Next callOff(Game& game) {
    clearBids(game);
    return done();
}

Next award(Game& game, Bid winner, const char* rule) {
    clearBids(game);
    game.set(game.facts.options.sidesSettled, true);
    game.log(rule, "The player in the {} seat will play the {}, so the players {}.", winner.seat,
             winner.wanted, winner.seat == winner.wanted ? "keep their seats" : "change seats");
    if (winner.seat != winner.wanted)
        game.host().exchangePlayers(seatOf(Side::French), seatOf(Side::British));
    game.score(enemyOf(winner.wanted), winner.vp, rule, "the bid");
    return done();
}

} // namespace

bool sidesAreOpen(const Game& game) {
    return (game.option(Option::Bidding) || game.option(Option::Auction)) &&
           !game.read<bool>(game.facts.options.sidesSettled);
}

Next SealedBids::run(Game& game) {
    if (!sidesAreOpen(game))
        return callOff(game);
    const auto french = bidOf(game, Side::French);
    const auto british = bidOf(game, Side::British);
    if (!french || !british)
        return ask();
    if (french->wanted != british->wanted)
        return award(game, {french->seat, french->wanted, 0}, "13.3");
    if (french->vp != british->vp)
        return award(game, french->vp > british->vp ? *french : *british, "13.3");
    const auto lucky = rollOff(game, "13.3");
    return lucky ? award(game, {*lucky, french->wanted, french->vp}, "13.3") : again();
}

SeatId SealedBids::actor(const Game& game) {
    return seatOf(bidOf(game, Side::French) ? Side::British : Side::French);
}

Message SealedBids::prompt(const Game& game) {
    return {"Player in the {} seat: while the other looks away, bid VP for the side you want. If you both "
            "want it, the higher bid takes it and is paid to the other side.",
            actor(game)};
}

void SealedBids::offer(const Game& game, Offers& offers) {
    if (sidesAreOpen(game))
        offers.add(Verb::Bid, bothSides, allowed);
}

st_range SealedBids::range(const Game& game, Action /*action*/) {
    return {0, game.facts.options[Option::Bidding].points};
}

Next SealedBids::act(Game& game, Action action) {
    const Bid bid{sideOf(actor(game)), sideOf(action.seat()), action.number()};
    const auto earlier = bidOf(game, enemyOf(bid.seat));
    lay(game, bid, sdk::audienceOf(seatOf(bid.seat)));
    if (earlier) {
        announce(game, *earlier, "13.3");
        announce(game, bid, "13.3");
    } else {
        game.log("13.3", "The player in the {} seat has bid.", bid.seat);
    }
    return again();
}

void SealedBids::skipped(Game& game) {
    clearBids(game);
    game.set(game.facts.options.sidesSettled, true);
}

Next Auction::run(Game& game) {
    if (!sidesAreOpen(game))
        return callOff(game);
    if (const auto standing = standingBid(game))
        return standing->vp < game.facts.options[Option::Auction].points ? ask()
                                                                         : award(game, *standing, "14.7");
    const auto higher = rollOff(game, "14.7");
    opener = higher.value_or(opener);
    return higher ? ask() : again();
}

SeatId Auction::actor(const Game& game) const {
    const auto standing = standingBid(game);
    return seatOf(standing ? enemyOf(standing->seat) : opener);
}

Message Auction::prompt(const Game& game) {
    if (const auto standing = standingBid(game))
        return {"The bid to play the {} stands at {} VP. Bid more, or take the {} and those VP.",
                standing->wanted, standing->vp, enemyOf(standing->wanted)};
    return {"Open the auction: bid VP for the side you want. The last bid is paid to the other side."};
}

void Auction::offer(const Game& game, Offers& offers) {
    if (!sidesAreOpen(game))
        return;
    const auto standing = standingBid(game);
    offers.add(Verb::Bid, bothSides, allowed, [&](Side side) {
        return refuseIf(standing && standing->wanted != side, "14.7",
                        "Every bid is for the side that was named first.");
    });
    offers.add(Verb::Accept, refuseIf(!standing, "14.7", "The first player must bid."));
}

st_range Auction::range(const Game& game, Action /*action*/) {
    const auto standing = standingBid(game);
    return {standing ? standing->vp + 1 : 0, game.facts.options[Option::Auction].points};
}

Next Auction::act(Game& game, Action action) const {
    const auto standing = standingBid(game);
    if (standing && action.verb == Verb::Accept)
        return award(game, *standing, "14.7");
    const Bid bid{sideOf(actor(game)), sideOf(action.seat()), action.number()};
    clearBids(game);
    lay(game, bid, ST_EVERYONE);
    announce(game, bid, "14.7");
    return again();
}

} // namespace ww
