#include "hall.hpp"

#include "threading/handover.hpp"

namespace sandtable::net {

namespace fs = std::filesystem;

Hall::Hall(Library library, const Hosting& hosting, std::function<void(const Outbox&)> deliver)
    : library_(std::move(library)),
      places_(hosting.games),
      limits_(hosting.limits),
      deliver_(std::move(deliver)) {
    // Far more than the cores, since a change spends most of its time waiting for the disk.
    constexpr int threads = 16;
    workers_.setMaxThreadCount(threads);
    for (const fs::path& place : places_)
        if (std::error_code ignored; !fs::exists(place, ignored))
            throw Error("There is no game file or folder {}.", place.string());
        else if (!fs::is_directory(place, ignored) && Journal::idIn(place).empty())
            throw Error("{} is not a Sandtable game file.", place.string());
    lookForGames();
}

void Hall::lookForGames() {
    std::set<fs::path> files;
    for (const fs::path& place : places_) {
        std::error_code noFolder;
        for (const fs::directory_entry& entry : fs::directory_iterator(place, noFolder))
            if (entry.path().extension() == ".sandtable")
                files.insert(fs::absolute(entry.path()));
        if (noFolder)
            files.insert(fs::absolute(place));
    }
    for (const fs::path& file : files) {
        // This thread serves every socket, so a file that is no game is not read again until it changes.
        std::error_code gone;
        const fs::file_time_type written =
            known_.contains(file) ? fs::file_time_type() : fs::last_write_time(file, gone);
        if (known_.contains(file) || std::exchange(tried_[file], written) == written)
            continue;
        const std::string id = Journal::idIn(file);
        if (id.empty())
            continue;
        known_.insert(file);
        if (!rooms_.try_emplace(id, Slot{Room(library_, file, limits_)}).second)
            fmt::print(stderr, "{} is a copy of a game that is already served, and is left out.\n",
                       file.string());
    }
    looked_ = Clock::now();
}

bool Hall::has(const std::string& game) {
    constexpr std::chrono::milliseconds leastBetweenLooks(200);
    if (!rooms_.contains(game) && Clock::now() - looked_ > leastBetweenLooks)
        lookForGames();
    return rooms_.contains(game);
}

void Hall::post(const std::string& game, Job job) {
    Slot& slot = rooms_.at(game);
    slot.used = Clock::now();
    enqueue(slot, [&slot, job = std::move(job)](Room& room) {
        slot.open = true;
        return job(room);
    });
}

void Hall::makeRounds() {
    constexpr std::chrono::minutes longIdle(1);
    for (auto& [id, slot] : rooms_)
        if (slot.jobs.empty() && slot.open)
            enqueue(slot, [&slot, idle = Clock::now() - slot.used > longIdle](Room& room) {
                if (idle && room.rest())
                    slot.open = false;
                return room.lookAtFile();
            });
}

void Hall::enqueue(Slot& slot, Job job) {
    slot.jobs.push_back(std::move(job));
    if (slot.jobs.size() == 1)
        runFirst(slot);
}

void Hall::runFirst(Slot& slot) {
    startIn(workers_, [this, &slot, job = std::move(slot.jobs.front())] {
        postTo(home_, [this, &slot, outbox = job(slot.room)] {
            slot.jobs.pop_front();
            if (!slot.jobs.empty())
                runFirst(slot);
            deliver_(outbox);
        });
    });
}

} // namespace sandtable::net
