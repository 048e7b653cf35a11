#include "procedures/procedures.hpp"
#include "rules/route.hpp"

namespace ww {

Spaces waysOut(const Game& game, Side side, PlaceId space, PlaceId barred) {
    const Spaces bySea = game.amphibs(side).contains(space) ? game.controlledPorts(side) : Spaces{};
    return (game.map[space].adjacent | bySea) - Spaces{barred, space};
}

Retreat Retreat::asDefenders(const Game& game, Side side, PlaceId space, const Pieces& pieces,
                             PlaceId barred) {
    return {.side = side,
            .space = space,
            .pieces = pieces,
            .routes = waysOut(game, side, space, barred),
            .mayGoInside = true};
}

Refusal Retreat::whyNot(const Game& game, const Pieces& group, PlaceId to) const {
    if (game.hostileTo(side).contains(to))
        return {"7.92", "The enemy holds that space."};
    return refuseIf(group.overlaps(game.counters.drilled) &&
                        !(game.map.cultivated | game.fortifications(side)).contains(to),
                    "7.92", "Drilled Troops retreat only to a cultivated space or a friendly fortification.");
}

Refusal Retreat::whyNotInside(const Game& game, const Pieces& group) const {
    if (!mayGoInside || !game.strongholds(side).contains(space))
        return {"7.91", "Only defenders can retreat inside, and only into their own fort or fortress."};
    if (const Refusal full = game.whyNotInside(space, group))
        return full;
    const Pieces cornered = (remaining(game) & game.counters.units).where([&](PieceId unit) {
        return destinations(game, {unit}).empty();
    });
    return refuseIf(((group & game.counters.units) - cornered).any() &&
                        game.whyNotInside(space, group | cornered),
                    "7.92", "The room inside is needed by units that have no other retreat.");
}

Spaces Retreat::destinations(const Game& game, const Pieces& group) const {
    return routes.where([&](PlaceId to) { return !whyNot(game, group, to); });
}

/// Those picked; with none picked, all who may go there, or failing that everyone, to be refused.
Pieces Retreat::party(const Game& game, PlaceId to) const {
    const Pieces left = remaining(game);
    if (picked.overlaps(left))
        return picked & left;
    const Pieces able = left.where([&](PieceId piece) { return !whyNot(game, {piece}, to); });
    return able.any() && !disputed ? able : left;
}

Next Retreat::run(Game& game) {
    disputed = false;
    if (remaining(game).empty())
        return done();
    const auto cornered = [&](PieceId piece) { return destinations(game, {piece}).empty(); };
    const Pieces trapped =
        remaining(game).where([&](PieceId piece) { return cornered(piece) && whyNotInside(game, {piece}); });
    if (trapped.any())
        game.log("7.92", "There is no retreat from {}.", space);
    game.eliminate(trapped, "7.92");

    for (const PlaceId to : routes)
        send(game, remaining(game).where([&](PieceId piece) {
            return whyNotInside(game, {piece}) && destinations(game, {piece}) == Spaces{to};
        }),
             to);
    if (!whyNotInside(game, remaining(game)))
        sendInside(game, remaining(game).where(cornered));

    picked &= remaining(game);
    if (destinations(game, picked).empty() && whyNotInside(game, picked))
        picked = {};
    return remaining(game).empty() ? done() : ask();
}

Message Retreat::prompt(const Game& game) const {
    if (const Pieces chosen = picked & remaining(game); chosen.any())
        return {"Choose where these retreat from {}, or pick more: {}.", space, chosen};
    if (!whyNotInside(game, remaining(game)))
        return {"{}, retreat from {}: choose a destination for all who can reach it, or first pick some to "
                "go separately. There is room inside, too.",
                side, space, remaining(game)};
    if (!whyNotInside(game, {}))
        return {"{}, retreat from {}: choose a destination, or first pick some to go separately. Those "
                "picked can go inside, as far as there is room.",
                side, space, remaining(game)};
    return {"{}, retreat from {}: choose a destination for all who can reach it, or first pick some to go "
            "separately.",
            side, space, remaining(game)};
}

void Retreat::offer(const Game& game, Offers& offers) const {
    const Pieces left = remaining(game);
    const Pieces chosen = picked & left;
    if (left.empty())
        return;
    constexpr Refusal noRoute{
        "7.92", "Defenders retreat to an adjacent space, but not the way the enemy came; attackers "
                "only the way they came."};
    offers.add(Verb::Retreat, offers.explaining() ? game.map.all : routes, noRoute, [&](PlaceId to) {
        if (routes.contains(to))
            return whyNot(game, party(game, to), to);
        return whyUnreachable(game, to) ? whyUnreachable(game, to) : noRoute;
    });
    offers.add(Verb::RetreatInside, whyNotInside(game, chosen.any() ? chosen : left));
    if ((left - chosen).size() > 1)
        offers.add(Verb::Pick, left - chosen, {"7.91", "That piece is not retreating."}, [&](PieceId piece) {
            const Pieces group = chosen | Pieces{piece};
            return destinations(game, group).any() ? allowed : whyNotInside(game, group);
        });
}

Next Retreat::act(Game& game, Action action) {
    const Pieces left = remaining(game);
    const Pieces meant = picked.overlaps(left) ? picked & left : left;
    if (action.verb == Verb::Pick)
        picked.insert(action.piece());
    else if (action.verb == Verb::Retreat)
        send(game, action.waived ? meant : party(game, action.place()), action.place());
    else
        sendInside(game, meant);
    if (action.verb == Verb::Pick && action.waived)
        return ask(); // its destination will have to be overruled too
    return again();
}

void Retreat::send(Game& game, const Pieces& group, PlaceId to) const {
    if (group.empty())
        return;
    game.phase().arrived |= group;
    game.move(group, to);
    game.log("7.9", "Retreating from {} to {}: {}.", space, to, group);
}

void Retreat::sendInside(Game& game, const Pieces& group) const {
    if (group.empty())
        return;
    game.setInside(group, true);
    game.log("8.13", "Retreating inside at {}: {}.", game.map.fortAt(space), group);
}

} // namespace ww
