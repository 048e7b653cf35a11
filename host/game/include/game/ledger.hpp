#pragma once

#include "game/company.hpp"
#include "game/level.hpp"

#include <set>

namespace sandtable {

enum class Mode : std::uint8_t { Enforced, Assisted, Manual };

std::string idOf(Mode mode);
/// Throws Error.
Mode modeNamed(std::string_view id);

/// What the entries add up to in order of time. No undo or rewind takes any of it back.
struct Ledger {
    struct Branch {
        std::string name;
        SeatId seat; ///< that began it
        int home;    ///< the entry to come back to
    };
    struct Proposal {
        SeatId winner; ///< None for a draw
        Audience agreed;
    };

    std::map<int, Mode> modes; ///< by the entry that switched to each
    Audience realDice = 0;
    std::set<std::string> acceptedFindings;
    std::vector<Branch> branches; ///< each is tried from within the one before
    std::optional<Proposal> proposal;
    Company company;
    std::string pluginVersion; ///< that the game was last played under
    std::string lesson;        ///< its name, if the game began as one

    std::map<SeatId, std::string> players; ///< by the seat that each began in
    std::map<SeatId, Level> computers;     ///< the same, for those whom the computer plays for
    std::map<std::string, int> decisions;  ///< by author
    std::map<std::string, int> latestEntries;
    std::map<std::string, int> identifiedRequests;
    std::map<std::pair<std::string, std::string>, int> singleRequests; ///< by author and "once"

    Mode modeAt(int entry) const;
    /// The entry that this request has already made, if it is a repeat. Throws Error if it is out of date.
    std::optional<int> repeats(const std::string& author, const Json& intent) const;

    /// `firstSeat` is where the author's player began; it is needed only for "seat" and "computer".
    void note(const Entry& entry, const Json& intent, const Module& module, SeatId firstSeat);

private:
    void noteRequest(const Entry& entry, const Json& intent);
    void noteProposal(const Entry& entry, const Json& intent, const Module& module);
};

} // namespace sandtable
