#pragma once

#include "game/session.hpp"

// What can be read from a game's entries.
namespace sandtable {

/// The entry that the seat could take back freely, or why there is none.
std::variant<int, const char*> undoable(const Session& session, SeatId seat);

/// The play that the present position would lose by a jump to an entry.
struct TakenBack {
    int decisions = 0;
    int dice = 0;
    bool secrets = false; ///< something was drawn or shown
    int overrides = 0;
    bool result = false;

    /// Such as ", taking back 3 decisions and 2 dice". Empty if nothing is.
    std::string asClause() const;
};
TakenBack takenBack(const Session& session, int entry);

/// Whether the position after an entry was last played on by hand, and the rules have not taken stock of it.
bool playedByHand(const Session& session, int entry);

/// An entry whose dice, modifiers, columns and results can be changed; for 0, the latest. Throws Error.
const Entry& amendable(const Session& session, int entry);
/// Those of an entry's questions that the viewer may know, each with its number.
Json questionsOf(const Session& session, const Entry& entry, Viewer viewer);

/// A row for each entry after `since`, on whatever line of play.
Json timeline(const Session& session, Viewer viewer, int since);

/// How one seat's dice of one size have fallen, before any change by the players.
struct DiceTally {
    SeatId seat;
    int least;
    std::vector<int> counts{}; ///< of each face
    int typed = 0;

    int rolls() const;
    double mean() const;
    double expectedMean() const { return least + (static_cast<double>(counts.size() - 1) / 2); }
};
/// On the present line of play.
std::vector<DiceTally> diceStatistics(const Session& session, Viewer viewer);
Json diceToJson(const std::vector<DiceTally>& tallies, const Module& module);

} // namespace sandtable
