#include "procedures/procedures.hpp"

namespace ww {
namespace {

constexpr Refusal noHome{"10.4", "Indians go to their settlement, or with a leader to the closest "
                                 "fortification; leaders and Coureurs may follow them."};

} // namespace

/// 10.41, 10.411: `None` if the tribe has no settlement on the map, or the enemy occupies it.
PlaceId GoingHome::openSettlement(const Game& game, PieceId indian) const {
    const PlaceId settlement = game.counters[indian].settlement;
    return game.occupiedBy(enemyOf(side)).contains(settlement) ? PlaceId::None : settlement;
}

Spaces GoingHome::destinations(const Game& game) const {
    Spaces all = game.closestFortifications(space, side) | indiansWentTo;
    for (const PieceId indian : remaining(game) & game.counters.indians)
        all.insert(openSettlement(game, indian));
    return all;
}

/// Those of a group who may go to a place if all who may do go.
Pieces GoingHome::able(const Game& game, const Pieces& group, PlaceId to) const {
    const Counters& counters = game.counters;
    const bool closest = game.closestFortifications(space, side).contains(to);
    const bool escorted =
        closest && (group.overlaps(counters.leaders) || leadersWentTo.contains(to)); // 10.422
    Pieces going = (group & counters.indians).where([&](PieceId indian) {
        return escorted || openSettlement(game, indian) == to;
    });
    if (going.any() || indiansWentTo.contains(to))
        going |= group & (counters.leaders | counters.coureurs); // 10.413
    if (closest)
        going |= (group & obliged) - counters.indians; // 10.42
    return going;
}

/// Who goes if the owner names a destination. Empty if those he picked cannot all go there.
Pieces GoingHome::party(const Game& game, PlaceId to) const {
    const Pieces left = remaining(game);
    if (const Pieces chosen = picked & left; chosen.any())
        return able(game, chosen, to) == chosen ? chosen : Pieces{};
    // Unpicked, nobody tags along with Indians to their settlement, and no volunteer goes while others must.
    if (!game.closestFortifications(space, side).contains(to))
        if (const Pieces tribe = able(game, left & game.counters.indians, to); tribe.any())
            return tribe;
    return able(game, left.overlaps(obliged) ? left & obliged : left, to);
}

/// For a group that cannot all go there.
Refusal GoingHome::whyNot(const Game& game, const Pieces& group, PlaceId to) const {
    if (game.closestFortifications(space, side).contains(to))
        return {"10.422", "An Indian goes to a fortification only with a leader."};
    if (game.fortifications(side).contains(to))
        return {"10.42", "That is not the closest unbesieged fortification."};
    if (game.occupiedBy(enemyOf(side)).contains(to))
        return {"10.411", "The enemy occupies that settlement."};
    if (group.overlaps(game.counters.rangers))
        return {"10.413", "Rangers cannot follow Indians to their settlement."};
    return group.overlaps(game.counters.indians)
               ? Refusal{"10.41", "An Indian goes only to its own settlement."}
               : Refusal{"10.413", "Leaders and Coureurs go to a settlement only with an Indian."};
}

Next GoingHome::run(Game& game) {
    const Counters& counters = game.counters;
    const Spaces closest = game.closestFortifications(space, side);
    const bool escortPossible =
        closest.any() && (remaining(game).overlaps(counters.leaders) || leadersWentTo.overlaps(closest));
    if (!escortPossible)
        disperse(game);
    if (!remaining(game).overlaps(counters.indians))
        sendThoseWithoutChoice(game);
    return remaining(game).empty() ? done() : ask();
}

void GoingHome::sendThoseWithoutChoice(Game& game) {
    const Spaces all = destinations(game);
    const auto choices = [&](PieceId piece) {
        return all.where([&](PlaceId to) { return able(game, {piece}, to).any(); });
    };
    const Pieces stranded = remaining(game).where([&](PieceId piece) { return choices(piece).empty(); });
    volunteers -= stranded;
    game.eliminate(stranded & obliged, "10.42");
    for (const PlaceId to : all)
        send(game,
             (remaining(game) & obliged).where([&](PieceId piece) { return choices(piece) == Spaces{to}; }),
             to);
}

void GoingHome::disperse(Game& game) {
    const auto indiansOf = [&](PlaceId settlement) {
        return (remaining(game) & game.counters.indians).where([&](PieceId indian) {
            return openSettlement(game, indian) == settlement;
        });
    };
    if (const Pieces homeless = indiansOf(PlaceId::None); homeless.any()) {
        game.log("10.41", "No settlement is open to {}.", homeless);
        game.eliminate(homeless, "10.41");
    }
    for (const PlaceId to : destinations(game))
        send(game, indiansOf(to), to);
}

void GoingHome::send(Game& game, const Pieces& group, PlaceId to) {
    if (group.empty())
        return;
    if (group.overlaps(game.counters.indians))
        indiansWentTo.insert(to);
    if (group.overlaps(game.counters.leaders))
        leadersWentTo.insert(to);
    obliged -= group;
    volunteers -= group;
    game.phase().arrived |= group;
    game.move(group, to);
    game.log("10.4", "Going home from {} to {}: {}.", space, to, group);
}

Message GoingHome::prompt(const Game& game) const {
    const Pieces left = remaining(game);
    if (picked.overlaps(left))
        return {"Choose where these go home from {}, or pick more: {}.", space, picked & left};
    if (!left.overlaps(obliged))
        return {"Leaders and Coureurs at {} may follow the Indians home, or stay.", space, left};
    return {"{}, go home from {}: choose a destination, or first pick some to go separately. An Indian needs "
            "a leader to go to a fortification.",
            side, space, left & obliged};
}

void GoingHome::offer(const Game& game, Offers& offers) const {
    const Pieces left = remaining(game);
    const Pieces chosen = picked & left;
    const Spaces all = destinations(game);
    Spaces asked = all | game.fortifications(side);
    for (const PieceId indian : left& game.counters.indians)
        asked.insert(game.counters[indian].settlement);
    offers.add(Verb::GoHome, asked, noHome, [&](PlaceId to) {
        return all.contains(to) && party(game, to).any() ? allowed
                                                         : whyNot(game, chosen.any() ? chosen : left, to);
    });
    if (left.size() > 1)
        offers.add(Verb::Pick, left - chosen, {"10.4", "That piece is not going home."}, [&](PieceId piece) {
            const Pieces group = chosen | Pieces{piece};
            return all.where([&](PlaceId to) { return (group - able(game, left, to)).empty(); }).any()
                       ? allowed
                       : noHome;
        });
    if (left.overlaps(game.counters.indians))
        offers.add(Verb::Disperse);
    else if (!left.overlaps(obliged))
        offers.add(Verb::Done);
}

Next GoingHome::act(Game& game, Action action) {
    if (action.verb == Verb::Done)
        return done();
    if (action.verb == Verb::Pick) {
        picked.insert(action.piece());
        return again();
    }
    if (action.verb == Verb::Disperse)
        disperse(game);
    else if (action.waived)
        send(game, remaining(game) & (picked.overlaps(remaining(game)) ? picked : obliged), action.place());
    else
        send(game, party(game, action.place()), action.place());
    picked = {};
    return again();
}

} // namespace ww
