#include "computer/foresight.hpp"

#include "computer/card_plays.hpp"

namespace ww::ai {
namespace {

/// How far the sequel is believed, against the appraisal that it corrects.
constexpr float trust = 0.75F;

/// A candidate, and what has come of it in each round.
struct Line {
    Candidate candidate;
    float sequels = 0;
};

/// Within a round every line meets the same hands and the same dice, so that lines differ by their plans
/// alone.
class Round {
public:
    Round(Council& council, int number, int plays, int replyBudget)
        : council_(&council),
          side_(sideOf(council.start().actor())),
          number_(number),
          plays_(plays),
          replyBudget_(replyBudget) {}

    /// How much the next card plays change the worth of a plan.
    float sequelTo(const Candidate& candidate, Bench& bench) const {
        float sum = 0;
        int runs = 0;
        for (bool chancy = true; chancy && runs < fairTrials; ++runs) {
            Rehearsal position = council_->guess(bench, number_);
            position.setLuck((number_ * fairTrials) + runs);
            carryOut(bench.lore(), position, candidate.plan);
            chancy = position.chancesTaken() > 0;
            const float before = bench.judge(position, side_, {});
            sum += playOn(std::move(position), runs, chancy, bench) - before;
        }
        return sum / real(runs);
    }

private:
    /// Each play is the best that a quick look finds. Sets `chancy` if the outcome depends on `run`.
    float playOn(Rehearsal position, int run, bool& chancy, Bench& bench) const {
        for (int play = 1; play <= plays_ && position.actor() != SeatId::None && callsForOrders(position);
             ++play) {
            const int luck = 100 + (2 * ((number_ * plays_) + play));
            Glimpse choosing(position, bench, luck);
            const Plan reply = candidatePlays(choosing, replyBudget_, Scope::ForcesOnly).front().plan;
            // Fresh dice, or a reply would be picked for its luck.
            Glimpse playing(position, bench, luck + 1);
            if (play == plays_)
                return meanOf(reply, playing, bench);
            position = playing.outcomeOf(reply, run, bench);
            chancy |= position.chancesTaken() > 0;
        }
        return bench.judge(position, side_, {});
    }

    float meanOf(const Plan& plan, Glimpse& ground, Bench& bench) const {
        float sum = 0;
        int runs = 0;
        for (bool chancy = true; chancy && runs < fairTrials; ++runs) {
            const Rehearsal outcome = ground.outcomeOf(plan, runs, bench);
            chancy = outcome.chancesTaken() > 0;
            sum += bench.judge(outcome, side_, {});
        }
        return sum / real(runs);
    }

    Council* council_;
    Side side_;
    int number_;
    int plays_;
    int replyBudget_;
};

} // namespace

void foresee(Council& council, std::vector<Candidate>& candidates, int plays) {
    constexpr std::size_t batch = 4;
    constexpr float beyondHope = 1.5F; // in VP, behind the leader
    const int replyBudget = std::clamp(council.budget / plays / 600, 24, 120);
    const std::int64_t firstRoundEnds =
        council.spent() + ((council.budget - council.spent()) / (council.budget > 20'000 ? 8 : 2));

    // The first round takes in as many as it has time for.
    std::vector<Line> lines;
    const auto play = [&](const Round& round, std::span<Line> some) {
        council.forEach(static_cast<int>(some.size()), [&](int n, Bench& bench) {
            some.begin()[n].sequels += round.sequelTo(some.begin()[n].candidate, bench);
        });
    };
    const float least = candidates.front().score() - beyondHope;
    for (auto next = candidates.begin(); next != candidates.end() && next->score() > least &&
                                         council.carryOn() &&
                                         (lines.empty() || council.spent() < firstRoundEnds);) {
        const std::size_t before = lines.size();
        for (; next != candidates.end() && lines.size() < before + batch; ++next)
            lines.push_back({std::move(*next)});
        play(Round(council, 0, plays, replyBudget), std::span(lines).subspan(before));
    }
    if (lines.empty())
        return;

    int rounds = 1;
    const auto scoreOf = [&](const Line& line) {
        return line.candidate.score() + (trust * line.sequels / real(rounds));
    };
    for (std::int64_t lastCost = 0;; ++rounds) {
        std::ranges::sort(lines, std::greater(), scoreOf);
        lines.resize(std::max(std::min(lines.size(), batch), lines.size() * (rounds == 1 ? 2 : 3) / 4));
        while (scoreOf(lines.front()) - scoreOf(lines.back()) > 0.15F + (beyondHope / real(rounds)))
            lines.pop_back();
        const std::int64_t spent = council.spent();
        if (lines.size() == 1 || spent + lastCost >= council.budget || !council.carryOn())
            break;
        play(Round(council, rounds, plays, replyBudget), lines);
        lastCost = council.spent() - spent;
    }
    candidates.clear();
    for (Line& line : lines)
        candidates.push_back(std::move(line.candidate));
}

} // namespace ww::ai
