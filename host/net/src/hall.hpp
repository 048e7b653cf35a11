#pragma once

#include "net/room.hpp"

#include <QObject>
#include <QThreadPool>

#include <deque>

namespace sandtable::net {

/// A server's rooms. Each does one job at a time on a pool of threads, so that one game's rules and disk
/// writes never hold up another.
class Hall {
public:
    using Job = std::function<Outbox(Room& room)>;

    /// `deliver` is called on the thread that made the hall.
    Hall(Library library, const Hosting& hosting, std::function<void(const Outbox&)> deliver);
    Hall(const Hall&) = delete;
    Hall& operator=(const Hall&) = delete;
    ~Hall() { workers_.waitForDone(); }

    /// Looks in the folders again if it has to.
    bool has(const std::string& game);
    std::size_t size() const { return rooms_.size(); }
    void post(const std::string& game, Job job);
    /// Has open rooms look at their files, and closes those that have long been empty.
    void makeRounds();

private:
    using Clock = std::chrono::steady_clock;

    struct Slot {
        Room room;
        std::deque<Job> jobs{}; ///< the first is running
        Clock::time_point used{};
        bool open = false; ///< written by jobs, and read only while there is none
    };

    void lookForGames();
    void enqueue(Slot& slot, Job job);
    void runFirst(Slot& slot);

    Library library_;
    std::vector<std::filesystem::path> places_;
    Limits limits_;
    std::function<void(const Outbox&)> deliver_;
    std::map<std::string, Slot> rooms_; ///< by the game's id
    std::set<std::filesystem::path> known_;
    std::map<std::filesystem::path, std::filesystem::file_time_type> tried_;
    Clock::time_point looked_;
    QObject home_;
    QThreadPool workers_;
};

} // namespace sandtable::net
