#pragma once

#include "computer/appraisal.hpp"
#include "computer/candidate.hpp"

#include <functional>

namespace ww::ai {

/// All that one thread works with. No two share a cache line.
struct alignas(128) Bench {
    int worker;
    Appraiser appraiser;
    std::vector<std::optional<Rehearsal>> guesses{};
    std::int64_t positions = 0;

    const Lore& lore() const { return appraiser.situation.lore; }
    /// For the side, less the worth of whichever cards of `hand` it has spent.
    float judge(const Rehearsal& outcome, Side side, const Pieces& hand);
};

/// Runs of dice come in sixes, which are fair among themselves.
inline constexpr int fairTrials = 6;

/// Where plans for one decision are tried.
class Ground {
public:
    Ground() = default;
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;
    virtual ~Ground() = default;

    /// The calling thread's.
    virtual Bench& bench() = 0;
    /// The decision, on that thread's tables.
    virtual const Rehearsal& start() = 0;
    virtual Rehearsal outcomeOf(const Plan& plan, int trial, Bench& bench) = 0;
    virtual void forEach(int count, const std::function<void(int, Bench&)>& job) = 0;
    /// Positions judged here.
    virtual std::int64_t spent() const = 0;
    /// False if a choice is wanted at once.
    virtual bool carryOn() = 0;

    /// Brings each up to `trials`. With `onlyIfChancy`, one that took no die or draw is tried just once.
    void tryOut(std::span<Candidate> candidates, int trials, bool onlyIfChancy);
};

/// A position that has come up in a trial, and is looked into on the same thread.
class Glimpse final : public Ground {
public:
    /// `luck` tells one glimpse's dice from another's.
    Glimpse(const Rehearsal& position, Bench& bench, int luck)
        : position_(&position), bench_(&bench), firstRun_(luck * fairTrials), spentBefore_(bench.positions) {}

    Bench& bench() override { return *bench_; }
    const Rehearsal& start() override { return *position_; }
    Rehearsal outcomeOf(const Plan& plan, int trial, Bench& bench) override;
    void forEach(int count, const std::function<void(int, Bench&)>& job) override;
    std::int64_t spent() const override { return bench_->positions - spentBefore_; }
    bool carryOn() override { return true; }

private:
    const Rehearsal* position_;
    Bench* bench_;
    int firstRun_;
    std::int64_t spentBefore_;
};

} // namespace ww::ai
