#pragma once

#include "game/computer.hpp"
#include "game/session.hpp"

#include <future>

namespace sandtable {

/// The computer's part in an open game: it plays the seats that it holds, and advises the others. It searches
/// on threads of its own, so a request is made again until it is no longer answered with "thinking".
class Opponent {
public:
    // Each answers a request of docs/protocol.md, and throws Error.
    Json play(Session& game, const Json& request);
    Json suggest(const Session& game, SeatId seat, const Json& request);
    void stop() { job_.reset(); }

private:
    /// What a search is for. It is dropped if any of this changes.
    struct Subject {
        int entry;
        SeatId seat;
        Level level;
        bool explains;
        bool operator==(const Subject&) const = default;
    };

    struct Job {
        Job(const Session& game, Subject about, float effort);
        Job(const Job&) = delete;
        Job& operator=(const Job&) = delete;
        ~Job() { progress.hurry = true; }

        Subject subject;
        Progress progress;
        std::future<Advice> advice; ///< last, so that it is waited for while the rest is still there
    };

    struct Intention {
        ComputerPlayer player;
        int lastAction = 0; ///< the entry
    };

    /// Nothing while the search goes on.
    std::optional<Advice> await(const Session& game, const Subject& subject, const Json& request);

    std::unique_ptr<Job> job_;
    std::map<SeatId, Intention> intentions_;
};

/// The level of each seat that the computer plays.
Json computersIn(const Session& game);

} // namespace sandtable
