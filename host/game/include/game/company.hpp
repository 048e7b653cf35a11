#pragma once

#include "game/entry.hpp"
#include "table/json.hpp"

namespace sandtable {

class Table;

/// What players who are apart have arranged. A "player" is the seat that one began in, so that it all follows
/// him when the rules have players change seats.
struct Company {
    /// A request that needs the other seats' consent.
    struct Motion {
        int entry;
        Audience awaited;
        bool carried = false; ///< and about to be carried out
    };

    std::map<SeatId, std::string> invitations; ///< the hash of each player's token; None for spectators
    bool trusting = false;
    SeatId referee = SeatId::None;
    std::optional<Motion> motion;
    std::map<SeatId, int> instructions;  ///< the entry that has each player's
    std::map<SeatId, std::string> notes; ///< each player's private ones
    std::map<SeatId, int> turnsSent;     ///< each player's latest "send"

    /// The players whose link has this token: none for a spectator's. Nothing if it is no link's.
    std::optional<Audience> admit(std::string_view token) const;
    /// Whether the entry ends a motion that has had no answer.
    static bool overtakes(const Entry& entry, const Json& intent);

    void note(const Entry& entry, const Json& intent, const Module& module);

private:
    void noteMotion(const Entry& entry, const Json& intent, const Module& module);
};

/// Whether a proposal lapses with it. Orders that are not yet resolved change nothing that was agreed on.
bool movesTheGameOn(const Entry& entry, const Json& intent);

std::string hashOfToken(std::string_view token);

/// Where these players now sit, and the reverse.
Audience seatsOf(Audience players, const Table& table);
Audience playersIn(Audience seats, const Table& table);

} // namespace sandtable
