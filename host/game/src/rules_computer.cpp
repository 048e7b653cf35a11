#include "rules_call.hpp"
#include "search.hpp"

#include <deque>

// NOLINTBEGIN(misc-const-correctness): the plugin writes to the call and to what it is lent
namespace sandtable {
namespace {

/// A search, as the plugin calls it.
class Loan {
public:
    Loan(Search& search, const Table& guessed, const platform::Watch& watch)
        : search_(&search), guessed_(&guessed), watch_(&watch) {
        for (int worker = 0; worker < search.workers; ++worker)
            tables_.emplace_back(guessed, search.guesswork());
    }

    st_thinking raw() {
        return {.size = sizeof(st_thinking),
                .self = this,
                .level = sdk::indexOf(search_->level),
                .effort = search_->effort,
                .seed = search_->guesswork().seed,
                .weights = search_->weights.data(),
                .explains = search_->explains ? 1 : 0,
                .workers = search_->workers,
                .scratch = scratch,
                .share_out = shareOut,
                .carry_on = carryOn,
                .advise = advise};
    }

    Advice outcome() {
        fault_.rethrow();
        return std::move(advice_);
    }

private:
    static const st_scratch* scratch(void* self, int32_t worker) noexcept {
        const auto& tables = static_cast<Loan*>(self)->tables_;
        return worker >= 0 && worker < std::ssize(tables) ? tables.begin()[worker].raw() : nullptr;
    }
    static void shareOut(void* self, int32_t count, void (*job)(void*, int32_t, int32_t),
                         void* data) noexcept {
        auto& loan = *static_cast<Loan*>(self);
        loan.fault_.guard([&] {
            loan.search_->shareOut(count, [&](int n, int worker) {
                const platform::Watch::Scope watched(*loan.watch_);
                job(data, n, worker);
            });
        });
    }
    static int32_t carryOn(void* self, int64_t positions, float share) noexcept {
        if (!static_cast<Loan*>(self)->search_->carryOn(positions, share))
            return 0;
        platform::Watch::showLife();
        return 1;
    }
    static void advise(void* self, const st_step* steps, int32_t count, const st_message* reason) noexcept {
        auto& loan = *static_cast<Loan*>(self);
        loan.fault_.guard([&] {
            loan.advice_ = {.reason = reason != nullptr ? eventFrom(*reason, *loan.guessed_) : Event()};
            for (const auto [verb, target] : spanOf(steps, count)) {
                if (verb < 0 || verb >= std::ssize(loan.search_->rules.verbs()))
                    throw Error("The rules plugin failed: it advised verb number {}, which it does not have.",
                                verb);
                loan.advice_.steps.push_back({verb, target});
            }
        });
    }

    Search* search_;
    const Table* guessed_;
    const platform::Watch* watch_;
    std::deque<ScratchTables> tables_;
    Advice advice_;
    HeldFault fault_;
};

} // namespace

std::vector<float> Rules::measure(const Table& table, const RulesState& state, SeatId seat) const {
    std::vector<float> amounts(factors_.size());
    Call call(*this, table, &state);
    if (computer_ != nullptr)
        computer_->measure(call.at(), sdk::indexOf(seat), amounts.data(), call.out());
    call.checked();
    return amounts;
}

Advice Rules::think(Search& search) const {
    const Table guessed = search.guesswork().table(0);
    const RulesState state = search.stateFor(guessed);
    Call call(*this, guessed, &state);
    Loan loan(search, guessed, watch_);
    const st_thinking thinking = loan.raw();
    computer_->think(call.at(), sdk::indexOf(search.seat), &thinking, call.out());
    call.checked();
    return loan.outcome();
}

} // namespace sandtable
// NOLINTEND(misc-const-correctness)
