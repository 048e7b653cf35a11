#pragma once

#include "computer/plan.hpp"

namespace ww::ai {

/// A plan, and how it has done.
struct Candidate {
    Plan plan;
    float bias = 0; ///< for or against it, apart from its outcomes
    float sum = 0;
    float squares = 0; ///< of each outcome less the first
    float first = 0;
    int trials = 0;
    bool chancy = false;

    float mean() const { return sum / real(std::max(1, trials)); }
    /// Of many gambles, the one that has done best has probably been lucky. So each is marked down by its
    /// spread.
    float soberMean() const;
    float score() const { return soberMean() + bias; }
    void count(float outcome);
};

/// The best first. Equals keep their order.
void rank(std::vector<Candidate>& candidates);

} // namespace ww::ai
