#include "search.hpp"

#include <future>
#include <thread>

namespace sandtable {
namespace {

std::vector<float> weightsFor(const Rules& rules, const Thinking& thinking) {
    if (!thinking.weights.empty() && thinking.weights.size() != rules.factors().size())
        throw Error("There are {} weights for {} factors.", thinking.weights.size(), rules.factors().size());
    std::vector<float> weights = thinking.weights;
    if (weights.empty())
        std::ranges::transform(rules.factors(), std::back_inserter(weights), &st_factor::weight);
    return weights;
}

int workersFor(const Thinking& thinking) {
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return thinking.threads > 0 ? thinking.threads : cores;
}

} // namespace

Search::Search(const Decision& decision, const Thinking& thinking, std::uint64_t seed)
    : rules(decision.rules),
      seat(decision.seat),
      level(thinking.level),
      effort(thinking.effort),
      weights(weightsFor(rules, thinking)),
      workers(workersFor(thinking)),
      explains(thinking.explains),
      sight_(decision.table, Viewer::of(seat), ""),
      guesswork_(sight_, seed),
      state_(&decision.state),
      progress_(thinking.progress) {}

Search::~Search() {
    if (progress_ != nullptr)
        progress_->positions += positions_;
}

RulesState Search::stateFor(const Table& guessed) const {
    RulesState state = *state_;
    rules.resume(guessed, state);
    return state;
}

void Search::shareOut(int count, const std::function<void(int, int)>& job) const {
    std::atomic<int> next = 0;
    const auto work = [&](int worker) {
        for (int n = next++; n < count; n = next++)
            job(n, worker);
    };
    std::vector<std::future<void>> helpers;
    for (int worker = 1; worker < std::min(workers, count); ++worker)
        helpers.push_back(std::async(std::launch::async, work, worker));
    work(0);
    for (std::future<void>& helper : helpers)
        helper.get();
}

bool Search::carryOn(std::int64_t positions, float share) {
    positions_ = positions;
    if (progress_ == nullptr)
        return true;
    progress_->share = std::clamp(share, 0.F, 1.F);
    return !progress_->hurry;
}

} // namespace sandtable
