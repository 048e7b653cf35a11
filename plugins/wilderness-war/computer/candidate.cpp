#include "computer/candidate.hpp"

#include <cmath>
#include <map>

namespace ww::ai {

void Candidate::count(float outcome) {
    if (trials++ == 0)
        first = outcome;
    sum += outcome;
    squares += (outcome - first) * (outcome - first);
}

float Candidate::soberMean() const {
    const float count = real(std::max(1, trials));
    const float variance = (squares / count) - ((mean() - first) * (mean() - first));
    return mean() - (0.5F * std::sqrt(std::max(0.F, variance) / count));
}

void rank(std::vector<Candidate>& candidates) {
    std::multimap<float, Candidate, std::greater<>> ranked;
    for (Candidate& candidate : candidates)
        ranked.emplace(candidate.score(), std::move(candidate));
    std::ranges::transform(ranked, candidates.begin(), [](auto& entry) { return std::move(entry.second); });
}

} // namespace ww::ai
