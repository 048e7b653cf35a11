#include "game/selfplay.hpp"

#include "selfplay_checker.hpp"

#include <bit>
#include <chrono>

namespace sandtable {
namespace {

constexpr int mostActions = 100'000;
constexpr std::size_t actionsPerEdit = 4;
constexpr std::size_t longestMeddling = 1500;
constexpr std::size_t gamesPerMixedOption = 3;

enum Stream : std::uint8_t { Dice, Choices, Disturbances, Edits, Terms };

/// Plays the games of one plan, and keeps their counts.
class Series {
public:
    Series(const Rules& rules, const SelfPlay& plan)
        : rules_(&rules),
          module_(rules.module().get()),
          plan_(&plan),
          verbs_(rules.verbs().size()),
          tallies_(rules.milestones().size()) {
        for (const Seat& seat : module_->seats)
            report_.wins[seat.id] = 0;
    }

    void playNext() {
        const std::uint64_t seed = plan_->seed + static_cast<std::uint64_t>(report_.games++);
        const std::int64_t actionsBefore = report_.actions;
        try {
            const SeatId winner = play(seed);
            ++(winner == SeatId::None ? report_.draws : report_.wins[module_->seats[winner].id]);
            ++report_.finished;
        } catch (const Error& error) {
            report_.failures.push_back(fmt::format("seed {}, action {}: {}", seed,
                                                   report_.actions - actionsBefore + 1, error.what()));
        }
    }

    SelfPlayReport report() const {
        SelfPlayReport report = report_;
        for (std::size_t verb = 0; verb < verbs_.size(); ++verb)
            report.verbs[rules_->verbs()[verb].id] = verbs_[verb];
        for (std::size_t milestone = 0; milestone < tallies_.size(); ++milestone) {
            const auto& [group, id] = rules_->milestones()[milestone];
            report.reached[group][id] = tallies_[milestone];
        }
        return report;
    }

private:
    /// The scenario and the options of a game follow from its seed, so that it can be played again alone.
    std::pair<ScenarioId, Table> unbox(std::uint64_t seed) {
        Random terms(seed, Terms);
        ScenarioId scenario = plan_->scenario;
        if (scenario == ScenarioId::None)
            scenario = ScenarioId{
                static_cast<st_index>(terms.below(static_cast<std::size_t>(module_->scenarios.size())))};
        std::vector<OptionId> options = plan_->options;
        for (const OptionId option : module_->options.keys())
            if (plan_->mixedOptions && terms.below(gamesPerMixedOption) == 0)
                options.push_back(option);

        Table table(rules_->module(), scenario, options);
        ++report_.scenarios[module_->scenarios[scenario].id];
        for (const OptionId option : module_->options.keys())
            if (table.option(option))
                ++report_.options[module_->options[option].id];
        return {scenario, std::move(table)};
    }

    std::optional<Action> offeredWith(std::uint32_t flag, const Decision& decision) const {
        const auto found = std::ranges::find_if(
            decision.actions, [&](Action action) { return (rules_->verb(action).flags & flag) != 0; });
        return found != decision.actions.end() ? std::optional(*found) : std::nullopt;
    }

    /// One action, or a seat's orders and then its word that it is ready.
    std::vector<Play> choose(const Decision& decision, Random& random) const {
        if (rules_->hasOrders()) {
            const auto write = offeredWith(ST_VERB_WRITE, decision);
            if (const auto ready = offeredWith(ST_VERB_READY, decision); write && ready)
                return {{decision.seat, *write, {}, ordersAtRandom(decision, random)},
                        {decision.seat, *ready}};
        }
        const auto player = plan_->players.find(decision.seat);
        Play play{decision.seat, player != plan_->players.end() ? player->second(decision, random)
                                                                : playAtRandom(decision, random)};
        if (const auto range = rules_->range(decision.table, decision.state, decision.seat, play.action))
            play.number = pickSmallNumber({range->least, range->most}, random);
        return {play};
    }

    void takeAction(BareGame& game, Random& choices, std::optional<Checker>& checker) {
        const st_status status = rules_->status(game.table, game.state);
        require(status.acting != 0, "dead end: no seat is acting");
        const SeatId seat{std::countr_zero(status.acting)};
        const std::vector<Action> actions = rules_->actions(game.table, game.state, seat);
        require(!actions.empty(), "dead end: the acting seat has no action");
        if (checker)
            checker->beforeChoice(game, status, seat, actions);

        const Decision decision{*rules_, game.table, game.state,
                                seat,    actions,    Viewer{undisturbed_}.holds(seat)};
        for (const Play& play : choose(decision, choices)) {
            const int chancesBefore = game.chance.taken;
            ++verbs_[static_cast<std::size_t>(play.action.verb)];
            if (checker)
                checker->apply(game, play, tallies_);
            else
                game.apply(*rules_, play, nullptr, tallies_);
            const bool declines = (rules_->verb(play.action).flags & ST_VERB_DECLINES) != 0;
            undisturbed_ = (declines ? undisturbed_ : 0) | sdk::audienceOf(seat);
            if (game.chance.taken != chancesBefore)
                undisturbed_ = 0;
        }
    }

    /// Returns the winner.
    SeatId play(std::uint64_t seed) {
        const auto [scenario, fresh] = unbox(seed);
        BareGame game{fresh, rules_->newState(), {Random(seed, Dice)}};
        Transaction opening(game.table, game.chance, nullptr, tallies_);
        setUp(module_->scenarios[scenario], opening);
        rules_->start(opening, game.state);

        std::optional<Checker> checker;
        if (plan_->checked)
            checker.emplace(*rules_, game, fresh, Random(seed, Disturbances), report_);
        undisturbed_ = 0;
        Random choices(seed, Choices);
        Random edits(seed, Edits);
        const auto meddleUntil = plan_->meddler ? static_cast<int>(edits.below(longestMeddling)) : 0;

        for (int played = 0; played < mostActions; ++played, ++report_.actions) {
            if (const auto& result = game.table.result()) {
                if (checker)
                    checker->atEnd(game);
                if (plan_->atEnd)
                    plan_->atEnd(game.table, game.state);
                return result->winner;
            }
            if (played < meddleUntil && edits.below(actionsPerEdit) == 0) {
                plan_->meddler(game.table, edits);
                rules_->resume(game.table, game.state);
                ++report_.edits;
                undisturbed_ = 0;
                if (checker)
                    checker->afterEdit(game);
            }
            takeAction(game, choices, checker);
        }
        throw Error("no result after {} actions; the private state is:\n{}", mostActions,
                    rules_->save(game.table, game.state));
    }

    const Rules* rules_;
    const Module* module_;
    const SelfPlay* plan_;
    SelfPlayReport report_;
    std::vector<std::int64_t> verbs_;
    std::vector<std::int64_t> tallies_;
    Audience undisturbed_ = 0;
};

} // namespace

SelfPlayReport selfPlay(const Rules& rules, const SelfPlay& plan) {
    const auto started = std::chrono::steady_clock::now();
    Series series(rules, plan);
    for (int played = 1; played <= plan.games; ++played) {
        series.playNext();
        if (plan.progress)
            plan.progress(played);
    }
    SelfPlayReport report = series.report();
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return report;
}

} // namespace sandtable
