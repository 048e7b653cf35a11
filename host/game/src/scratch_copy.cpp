#include "attempt.hpp"
#include "request.hpp"
#include "sodium.hpp"
#include "table/redeal.hpp"

namespace sandtable {

Session Session::scratchCopy(Viewer viewer) const {
    const GameHeader& own = journal_.header();
    const Edition& edition = *position_.edition;
    Session copy(library_,
                 Journal({.id = randomToken(),
                          .secret = randomToken(),
                          .scenario = own.scenario,
                          .options = own.options,
                          .moduleLocation = own.moduleLocation,
                          .pluginVersion = ledger_.pluginVersion},
                         {}),
                 {1, edition.module, edition.rules, edition.excuse});

    Attempt start(copy, SeatId::None, {{"players", onePlannerIn(module())}});
    Random random;
    Position& position = start.position;
    position.table = redealt(sight(table(), viewer), [&](std::size_t limit) { return random.below(limit); });
    position.state = position_.state;
    if (position.state)
        edition.rules->resume(position.table, *position.state);
    start.note("This is a scratch copy. Its dice are dummies, and whatever you cannot see in the game has "
               "been made up.",
               {});
    copy.commit(start);
    copy.ledger_.modes[1] = mode();
    for (const auto& [player, notes] : ledger_.company.notes)
        if (Viewer{playersIn(viewer.seats, table())}.holds(player))
            copy.ledger_.company.notes[player] = notes;
    return copy;
}

} // namespace sandtable
