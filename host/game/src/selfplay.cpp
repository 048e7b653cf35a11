#include "game/selfplay.hpp"

#include "table/change_json.hpp"
#include "table/snapshot.hpp"

#include <nlohmann/json.hpp>

#include <bit>
#include <chrono>

namespace sandtable {
namespace {

constexpr int mostActions = 100'000;
constexpr std::size_t actionsPerStateReload = 3;
constexpr std::size_t stateReloadsPerTableReload = 16;

constexpr std::size_t actionsPerEdit = 4;
constexpr std::size_t longestMeddling = 1500;

enum Stream : std::uint8_t { Dice, Choices, Disturbances, Edits };

void require(bool holds, const char* failure) {
    if (!holds)
        throw Error("{}", failure);
}

/// A game with no journal.
struct Bare {
    Table table;
    RulesState state;
    Chance chance;

    void apply(const Rules& rules, SeatId seat, Action action, Record* record) {
        Transaction transaction(table, chance, record);
        rules.apply(transaction, state, seat, action);
    }
};

Bare begin(const Rules& rules, ScenarioId scenario, std::uint64_t seed) {
    Bare game{Table(rules.module(), scenario), rules.newState(), {Random(seed, Dice)}};
    Transaction transaction(game.table, game.chance, nullptr);
    setUp(rules.module()->scenarios[scenario], transaction);
    rules.start(transaction, game.state);
    return game;
}

/// Shadows a game, and tests all that must hold at each step of it.
class Checker {
public:
    Checker(const Rules& rules, const Bare& game, ScenarioId scenario, std::uint64_t seed,
            SelfPlayReport& report)
        : rules_(&rules),
          report_(&report),
          fresh_(rules.module(), scenario),
          twin_(game),
          replayed_(game.table),
          random_(seed, Disturbances) {}

    void afterEdit(const Bare& game) {
        edited_ = true;
        twin_.table = replayed_ = game.table;
        rules_->resume(twin_.table, twin_.state);
    }

    void beforeChoice(const Bare& game, st_status status, SeatId seat, const std::vector<Action>& actions) {
        for (const Event& finding : rules_->findings(game.table, game.state))
            if (const std::string breach = text(finding); !edited_)
                throw Error("legal play broke rule {}: {}", finding.rule, breach);
        const std::vector<Event> prompt = rules_->prompt(game.table, game.state, seat);
        require(!prompt.empty() && !text(prompt.front()).empty(), "there is no prompt");
        for (const Action action : actions) {
            const st_verb& verb = rules_->verb(action);
            require(edited_ || (verb.flags & ST_VERB_RECOVERS) == 0,
                    "dead end: only recovery from an edit is offered");
            require((verb.target_kind == ST_NOTHING) == (action.target == ST_NONE),
                    "an action's target does not fit its verb");
            require(std::ranges::count(actions, action) == 1, "an action is offered twice");
            text(rules_->label(action, game.table));
        }
        for (const SeatId other : game.table.module().seats.keys())
            require(Viewer{status.acting}.holds(other) !=
                        rules_->actions(game.table, game.state, other).empty(),
                    "the seats that have actions are not the seats said to be acting");

        disturbTwin(status.at_rest != 0);
        require(rules_->actions(twin_.table, twin_.state, seat) == actions,
                "the twin is offered other actions");
    }

    void apply(Bare& game, SeatId seat, Action action) {
        require(rules_->whyNot(game.table, game.state, seat, action).empty(),
                "a legal action has a reason against it");
        Record record;
        Record twinRecord;
        game.apply(*rules_, seat, action, &record);
        twin_.apply(*rules_, seat, action, &twinRecord);
        require(record.changes == twinRecord.changes && record.answers == twinRecord.answers,
                "the twin did something else");
        require(std::ranges::equal(record.events, twinRecord.events, {}, text, text),
                "the twin logged something else");
        for (const std::string& change : record.changes)
            replayed_.apply(changeFromJson(parseJson(change), replayed_));
    }

    void atEnd(const Bare& game) const {
        const Json table = Snapshot::take(game.table);
        require(table == Snapshot::take(twin_.table), "the twin ended in another position");
        require(table == Snapshot::take(replayed_), "the recorded changes lead to another position");
    }

private:
    static std::string text(const Event& event) {
        std::string worded = word(event, {0, true}).value_or(Line{}).text;
        if (worded.find("{}") != std::string::npos)
            throw Error("a message lacks a value: {}", worded);
        return worded;
    }

    void disturbTwin(bool atRest) {
        if (atRest) {
            twin_.state = rules_->newState();
            ++report_->discards;
        } else if (random_.below(actionsPerStateReload) == 0) {
            const std::string saved = rules_->save(twin_.table, twin_.state);
            if (random_.below(stateReloadsPerTableReload) == 0)
                twin_.table = Snapshot::restore(parseJson(dumpJson(Snapshot::take(twin_.table))), fresh_);
            auto loaded = rules_->load(twin_.table, saved);
            if (!loaded)
                throw Error("the plugin cannot read what it saved:\n{}", saved);
            twin_.state = std::move(*loaded);
            ++report_->reloads;
        }
    }

    const Rules* rules_;
    SelfPlayReport* report_;
    Table fresh_;
    Bare twin_;
    Table replayed_;
    Random random_;
    bool edited_ = false;
};

/// Returns the winner, and counts each verb played.
SeatId playOne(const Rules& rules, const SelfPlay& plan, std::uint64_t seed, SelfPlayReport& report,
               std::vector<std::int64_t>& verbs) {
    Bare game = begin(rules, plan.scenario, seed);
    Random choices(seed, Choices);
    std::optional<Checker> checker;
    if (plan.checked)
        checker.emplace(rules, game, plan.scenario, seed, report);

    Random edits(seed, Edits);
    const auto meddleUntil = plan.meddler ? static_cast<int>(edits.below(longestMeddling)) : 0;

    for (int played = 0; played < mostActions; ++played, ++report.actions) {
        if (const auto& result = game.table.result()) {
            if (checker)
                checker->atEnd(game);
            return result->winner;
        }
        if (played < meddleUntil && edits.below(actionsPerEdit) == 0) {
            plan.meddler(game.table, edits);
            rules.resume(game.table, game.state);
            ++report.edits;
            if (checker)
                checker->afterEdit(game);
        }
        const st_status status = rules.status(game.table, game.state);
        require(status.acting != 0, "dead end: no seat is acting");
        const SeatId seat{std::countr_zero(status.acting)};
        const std::vector<Action> actions = rules.actions(game.table, game.state, seat);
        require(!actions.empty(), "dead end: the acting seat has no action");
        if (checker)
            checker->beforeChoice(game, status, seat, actions);

        const auto player = plan.players.find(seat);
        const Action action =
            player != plan.players.end() ? player->second(actions, choices) : playAtRandom(actions, choices);
        ++verbs[static_cast<std::size_t>(action.verb)];
        if (checker)
            checker->apply(game, seat, action);
        else
            game.apply(rules, seat, action, nullptr);
    }
    throw Error("no result after {} actions; the private state is:\n{}", mostActions,
                rules.save(game.table, game.state));
}

} // namespace

Action playAtRandom(std::span<const Action> actions, Random& random) {
    return actions[random.below(actions.size())];
}

SelfPlayReport selfPlay(const Rules& rules, const SelfPlay& plan) {
    const auto started = std::chrono::steady_clock::now();
    const auto& seats = rules.module()->seats;
    SelfPlayReport report;
    for (const Seat& seat : seats)
        report.wins[seat.id] = 0;
    std::vector<std::int64_t> verbs(rules.verbs().size());

    while (report.games < plan.games) {
        const std::uint64_t seed = plan.seed + static_cast<std::uint64_t>(report.games++);
        const std::int64_t actionsBefore = report.actions;
        try {
            const SeatId winner = playOne(rules, plan, seed, report, verbs);
            ++(winner == SeatId::None ? report.draws : report.wins[seats[winner].id]);
            ++report.finished;
        } catch (const Error& error) {
            report.failures.push_back(fmt::format("seed {}, action {}: {}", seed,
                                                  report.actions - actionsBefore + 1, error.what()));
        }
        if (plan.progress)
            plan.progress(report.games);
    }
    for (std::size_t verb = 0; verb < verbs.size(); ++verb)
        report.verbs[rules.verbs()[verb].id] = verbs[verb];
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return report;
}

} // namespace sandtable
