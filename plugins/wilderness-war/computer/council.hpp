#pragma once

#include "computer/ground.hpp"
#include "sandtable/thinking.hpp"

namespace ww::ai {

using Thinking = sdk::Thinking<Rehearsal, Facts>;

/// The real decision. Each trial has a guess of its own at the unseen cards, and the threads share the work.
class Council final : public Ground {
public:
    Council(const Thinking& thinking, const Lore& lore, const Map& map);

    Bench& bench() override { return benches_.front(); }
    const Rehearsal& start() override { return guess(bench(), 0); }
    Rehearsal outcomeOf(const Plan& plan, int trial, Bench& bench) override;
    void forEach(int count, const std::function<void(int, Bench&)>& job) override;
    std::int64_t spent() const override;
    bool carryOn() override {
        return thinking_->carryOn(spent(), static_cast<float>(spent()) / real(budget));
    }

    /// The decision, with one guess at the unseen cards.
    const Rehearsal& guess(Bench& bench, int trial) const;

    int budget = 1;
    /// Positions for finding out where an enemy mover would go on to. With 0 it stops where it is.
    int moverBudget = 0;

private:
    const Thinking* thinking_;
    Weights weights_;
    std::vector<Bench> benches_;
};

} // namespace ww::ai
