#pragma once

#include "game/level.hpp"
#include "game/players.hpp"

#include <atomic>

namespace sandtable {

/// What a search and those who wait for it tell each other.
struct Progress {
    std::atomic<float> share = 0; ///< of the work, done
    std::atomic<bool> hurry = false;
    std::atomic<std::int64_t> positions = 0; ///< judged by every search so far
};

struct Thinking {
    Level level = Level::Normal;
    float effort = 1;             ///< times the level's usual amount of work
    int threads = 0;              ///< 0: one for each core. The outcome is the same with any number
    std::vector<float> weights{}; ///< in place of those of the plugin's factors
    Progress* progress = nullptr;
    bool explains = false; ///< the advice is to have a reason
};

struct Advice {
    std::vector<Action> steps; ///< the first is legal; the rest hold for as long as decisions are undisturbed
    Event reason;
};

/// Why the computer cannot play under these rules. Null if it can.
const char* whyNoComputer(const Rules* rules);

/// Searches with the plugin's own method, or else with the host's. It depends on nothing that the seat cannot
/// see. Throws Error.
Advice think(const Decision& decision, const Thinking& thinking, std::uint64_t seed);

/// A Player that thinks, and then follows its own advice for as long as that holds.
class ComputerPlayer {
public:
    explicit ComputerPlayer(Thinking thinking = {}) : thinking_(std::move(thinking)) {}

    Action operator()(const Decision& decision, Random& random);

    /// Nothing if it has to think.
    std::optional<Action> nextIntended(const Decision& decision);
    /// Returns the first step, and keeps the rest.
    Action adopt(const Advice& advice);

private:
    Thinking thinking_;
    std::vector<Action> intended_; ///< the next at the back
};

} // namespace sandtable
