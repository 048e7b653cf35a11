#include "bare_game.hpp"
#include "search.hpp"

#include <bit>
#include <cmath>
#include <numeric>

// Single-observer information set search (Cowling, Powley and Whitehouse, 2012).
namespace sandtable {
namespace {

/// Grown apart and then added up. The number is fixed, so that the outcome does not depend on the threads.
constexpr int treeCount = 8;
constexpr int roundCount = 20;
/// Actions played for one decision, by level.
constexpr std::array<float, 3> usualActions{2'000, 100'000, 600'000};
constexpr int longestPlayout = 2'000;
/// The same, where the plugin can judge an unfinished game.
constexpr int longestJudgedPlayout = 12;
constexpr double exploration = 0.7;

struct Node {
    SeatId seat; ///< that took the action
    Action action;
    int trials = 0;
    int offers = 0; ///< how often it could have been tried
    double rewards = 0;
    std::vector<std::size_t> children{};

    double urgency() const {
        return (rewards / trials) + (exploration * std::sqrt(std::log(offers) / trials));
    }
};

class Tree {
public:
    Tree(const Search& search, int number)
        : search_(&search),
          number_(number),
          random_(~search.guesswork().seed, static_cast<std::uint64_t>(number)) {}

    /// Tries at least once.
    void grow(std::int64_t untilActions) {
        while (nodes_.size() == 1 || actions_ < untilActions)
            playTrial();
    }

    std::int64_t actions() const { return actions_; }
    /// Null if it has not been tried.
    const Node* opening(Action action) const {
        const std::size_t found = childOf(0, search_->seat, action);
        return found != 0 ? &nodes_[found] : nullptr;
    }

private:
    /// 0 if there is none.
    std::size_t childOf(std::size_t parent, SeatId seat, Action action) const {
        const std::vector<std::size_t>& children = nodes_[parent].children;
        const auto found = std::ranges::find_if(children, [&](std::size_t child) {
            return nodes_[child].seat == seat && nodes_[child].action == action;
        });
        return found != children.end() ? *found : 0;
    }

    /// Adds a node if any action is untried.
    std::size_t select(std::size_t parent, const Decision& decision) {
        std::vector<Action> untried;
        std::size_t best = 0;
        for (const Action action : decision.actions) {
            const std::size_t child = childOf(parent, decision.seat, action);
            if (child == 0) {
                untried.push_back(action);
                continue;
            }
            ++nodes_[child].offers;
            if (best == 0 || nodes_[child].urgency() > nodes_[best].urgency())
                best = child;
        }
        if (untried.empty())
            return best;
        nodes_[parent].children.push_back(nodes_.size());
        nodes_.push_back(
            {.seat = decision.seat, .action = untried[random_.below(untried.size())], .offers = 1});
        return nodes_.size() - 1;
    }

    void playTrial() {
        const Rules& rules = search_->rules;
        const int trial = (nodes_.front().trials++ * treeCount) + number_;
        Table table = search_->guesswork().table(trial);
        RulesState state = search_->stateFor(table);
        BareGame game{std::move(table), std::move(state), search_->guesswork().luck(trial)};

        std::vector<std::size_t> path;
        int left = rules.factors().empty() ? longestPlayout : longestJudgedPlayout;
        for (SeatId seat = search_->seat; seat != SeatId::None && left > 0; seat = firstToAct(game)) {
            const std::vector<Action> actions = rules.actions(game.table, game.state, seat);
            if (actions.empty())
                throw Error("The rules plugin failed: the acting seat has no action.");
            const Decision decision{rules, game.table, game.state, seat, actions};
            const bool inTree = path.empty() || nodes_[path.back()].trials > 0;
            if (inTree)
                path.push_back(select(path.empty() ? 0 : path.back(), decision));
            else
                --left;
            Play play{seat, inTree ? nodes_[path.back()].action : playPurposefully(decision, random_)};
            if (const auto range = rules.range(game.table, game.state, seat, play.action))
                play.number = range->least;
            game.apply(rules, play, nullptr);
            ++actions_;
        }

        std::map<SeatId, double> rewards;
        for (const std::size_t step : path) {
            Node& node = nodes_[step];
            if (!rewards.contains(node.seat))
                rewards[node.seat] = rewardFor(node.seat, game);
            ++node.trials;
            node.rewards += rewards[node.seat];
        }
    }

    SeatId firstToAct(const BareGame& game) const {
        const Audience acting = search_->rules.status(game.table, game.state).acting;
        return acting == 0 ? SeatId::None : SeatId{std::countr_zero(acting)};
    }

    /// From 0 for a loss to 1 for a win.
    double rewardFor(SeatId seat, const BareGame& game) const {
        if (const auto& result = game.table.result(); result && result->winner != SeatId::None)
            return result->winner == seat ? 1 : 0;
        const std::vector<float> amounts = search_->rules.measure(game.table, game.state, seat);
        const double worth =
            std::inner_product(amounts.begin(), amounts.end(), search_->weights.begin(), 0.0);
        return 1 / (1 + std::exp(game.table.result() ? 0 : -worth));
    }

    const Search* search_;
    int number_;
    Random random_;
    std::vector<Node> nodes_{{SeatId::None, {}}};
    std::int64_t actions_ = 0;
};

} // namespace

Advice searchActions(Search& search) {
    std::vector<Tree> trees;
    trees.reserve(treeCount);
    for (int number = 0; number < treeCount; ++number)
        trees.emplace_back(search, number);

    const float eachTree = usualActions.at(sdk::slotOf(search.level)) * search.effort / treeCount;
    for (int round = 1; round <= roundCount; ++round) {
        const float share = static_cast<float>(round) / roundCount;
        search.shareOut(treeCount, [&](int tree, int /*worker*/) {
            trees.begin()[tree].grow(static_cast<std::int64_t>(eachTree * share));
        });
        if (!search.carryOn(std::transform_reduce(trees.begin(), trees.end(), std::int64_t{0}, std::plus(),
                                                  std::mem_fn(&Tree::actions)),
                            share))
            break;
    }

    const Table guessed = search.guesswork().table(0);
    const std::vector<Action> actions = search.rules.actions(guessed, search.stateFor(guessed), search.seat);
    Node best{search.seat, actions.at(0)};
    for (const Action action : actions) {
        Node sum{search.seat, action};
        for (const Tree& tree : trees)
            if (const Node* node = tree.opening(action)) {
                sum.trials += node->trials;
                sum.rewards += node->rewards;
            }
        if (std::pair(sum.trials, sum.rewards) > std::pair(best.trials, best.rewards))
            best = sum;
    }
    return {{best.action},
            {"It did best in trial games, with a score of {}% in {}.",
             {{std::to_string(std::lround(100 * best.rewards / std::max(1, best.trials)))},
              {std::to_string(best.trials)}}}};
}

} // namespace sandtable
