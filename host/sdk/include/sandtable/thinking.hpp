#pragma once

#include "sandtable/message.hpp"
#include "sandtable/offers.hpp"

#include <exception>

namespace sandtable::sdk {

/// What a search has settled on: st_thinking's `advise` explains the steps.
template <class Verb>
struct Advice {
    std::vector<Action<Verb>> steps;
    Message reason;
};

/// What the host lends a search: threads, and for each of them tables to rehearse on.
template <class Rehearsal, class Facts>
class Thinking {
public:
    Thinking(const st_thinking& raw, const Facts& facts, const Rehearsal::State& state, SeatId seat)
        : raw_(&raw), facts_(&facts), state_(&state), seat_(seat) {}

    /// Who is deciding. On a guess, which has no secrets, the rules may take it to be another.
    SeatId seat() const { return seat_; }
    st_level level() const { return static_cast<st_level>(raw_->level); }
    float effort() const { return raw_->effort; }
    std::uint64_t seed() const { return raw_->seed; }
    /// One for each factor.
    const float* weights() const { return raw_->weights; }
    bool wantsReason() const { return raw_->explains != 0; }
    int workers() const { return raw_->workers; }

    /// The game with the nth guess at what the seat cannot see. It and its copies belong to that worker.
    Rehearsal guess(int worker, int n) const {
        const st_scratch& scratch = *raw_->scratch(raw_->self, worker);
        Rehearsal guessed(*facts_, *state_, scratch, scratch.guess(scratch.self, n));
        guessed.prime();
        return guessed;
    }

    /// Calls `job(n, worker)` for each n below `count`, and throws what any of them threw. Between such
    /// calls, the calling thread is worker 0.
    template <class Job>
    void shareOut(int count, const Job& job) const {
        struct Errand {
            const Job* job;
            std::vector<std::exception_ptr> faults;
        };
        Errand errand{&job, std::vector<std::exception_ptr>(static_cast<std::size_t>(workers()))};
        const auto run = [](void* data, int32_t n, int32_t worker) noexcept {
            auto& own = *static_cast<Errand*>(data);
            try {
                (*own.job)(n, worker);
            } catch (const std::exception&) {
                own.faults[static_cast<std::size_t>(worker)] = std::current_exception();
            }
        };
        raw_->share_out(raw_->self, count, run, &errand);
        for (const std::exception_ptr& fault : errand.faults)
            if (fault)
                std::rethrow_exception(fault);
    }

    /// False if the advice is wanted at once.
    bool carryOn(std::int64_t positions, float share) const {
        return raw_->carry_on(raw_->self, positions, share) != 0;
    }

private:
    const st_thinking* raw_;
    const Facts* facts_;
    const Rehearsal::State* state_;
    SeatId seat_;
};

} // namespace sandtable::sdk
