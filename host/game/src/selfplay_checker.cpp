#include "selfplay_checker.hpp"

#include "table/change_json.hpp"
#include "table/json_values.hpp"
#include "table/snapshot.hpp"

namespace sandtable {
namespace {

constexpr std::size_t actionsPerStateReload = 3;
constexpr std::size_t stateReloadsPerTableReload = 16;

std::string text(const Event& event) {
    std::string worded = textOf(event, {0, true});
    if (worded.find("{}") != std::string::npos)
        throw Error("a message lacks a value: {}", worded);
    return worded;
}

} // namespace

Checker::Checker(const Rules& rules, const BareGame& game, Table fresh, Random random, SelfPlayReport& report)
    : rules_(&rules),
      report_(&report),
      fresh_(std::move(fresh)),
      twin_(game),
      replayed_(game.table),
      random_(random) {}

void Checker::afterEdit(const BareGame& game) {
    edited_ = true;
    twin_.table = replayed_ = game.table;
    rules_->resume(twin_.table, twin_.state);
}

void Checker::beforeChoice(const BareGame& game, st_status status, SeatId seat,
                           const std::vector<Action>& actions) {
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
    const auto mayBeWaiting = [&](Action action) {
        return (rules_->verb(action).flags & ST_VERBS_OF_ORDERS) != 0;
    };
    for (const SeatId other : game.table.module().seats.keys()) {
        const std::vector<Action> offered = rules_->actions(game.table, game.state, other);
        require(Viewer{status.acting}.holds(other) ? !offered.empty()
                                                   : std::ranges::all_of(offered, mayBeWaiting),
                "the seats that have actions are not the seats said to be acting");
    }

    disturbTwin(status.at_rest != 0);
    require(rules_->actions(twin_.table, twin_.state, seat) == actions, "the twin is offered other actions");
}

void Checker::apply(BareGame& game, const Play& play, std::span<std::int64_t> tallies) {
    require(rules_->whyNot(game.table, game.state, play.seat, play.action).empty(),
            "a legal action has a reason against it");
    Record record;
    Record twinRecord;
    game.apply(*rules_, play, &record, tallies);
    twin_.apply(*rules_, play, &twinRecord);
    require(record.changes == twinRecord.changes && record.answers == twinRecord.answers,
            "the twin did something else");
    require(std::ranges::equal(record.events, twinRecord.events, {}, text, text),
            "the twin logged something else");
    for (const std::string& change : record.changes)
        replayed_.apply(changeFromJson(parseJson(change), replayed_));
}

void Checker::atEnd(const BareGame& game) const {
    const Json table = Snapshot::take(game.table);
    require(table == Snapshot::take(twin_.table), "the twin ended in another position");
    require(table == Snapshot::take(replayed_), "the recorded changes lead to another position");
}

void Checker::disturbTwin(bool atRest) {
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

} // namespace sandtable
