#pragma once

#include "game/computer.hpp"
#include "scratch_tables.hpp"

namespace sandtable {

/// One search, as either method sees it. The real table is out of its reach.
class Search {
public:
    Search(const Decision& decision, const Thinking& thinking, std::uint64_t seed);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search();

    const Rules& rules;
    const SeatId seat;
    const Level level;
    const float effort;
    const std::vector<float> weights;
    const int workers;
    const bool explains;

    const ScratchTables::Guesswork& guesswork() const { return guesswork_; }
    /// The state that goes with a guessed table.
    RulesState stateFor(const Table& guessed) const;

    /// Calls `job(n, worker)` for each n below `count`, and throws what any of them threw.
    void shareOut(int count, const std::function<void(int, int)>& job) const;
    /// False if the advice is wanted at once.
    bool carryOn(std::int64_t positions, float share);

private:
    Sight sight_;
    ScratchTables::Guesswork guesswork_;
    const RulesState* state_;
    Progress* progress_;
    std::int64_t positions_ = 0;
};

/// For any plugin: Monte Carlo tree search over the actions, with a fresh guess for each trial.
Advice searchActions(Search& search);

} // namespace sandtable
