#include "missed_decisions.hpp"

#include "performance.hpp"

namespace sandtable {

MissedDecisions::MissedDecisions(const Session& session)
    : session_(&session), last_(&session.journal().playAt(session.journal().head())) {
    if (last_->isPerformance() && last_->kind != Entry::ask && session.mode() != Mode::Manual &&
        session.rules()->canOverrule())
        before_ = session.positionAt(last_->parent);
}

Refused MissedDecisions::Found::explain(const Refused& since) const {
    return {reason ? reason->text : since.what(), reason ? reason->rule : since.rule(),
            Refused::Way::Revisit};
}

std::optional<MissedDecisions::Found> MissedDecisions::find(SeatId seat, Action action) const {
    if (!before_)
        return std::nullopt;
    const Rules& rules = *session_->rules();
    const st_verb& verb = rules.verb(action);
    Json request = requestOf(*last_);
    request["until"] = {{"seat", session_->module().seats[seat].id}, {"verb", verb.id}};
    if (action.target != ST_NONE)
        request["until"]["target"] = session_->table().idOf({verb.target_kind, action.target});

    Attempt trial(*session_, seat, request);
    trial.position = *before_;
    trial.entry.parent = last_->parent;
    trial.chance.settled = parseAnswers(last_->answers, session_->module());
    trial.chance.pauseFor =
        ST_EVERYONE; // a die that the action did not have means other rules, and no way back
    try {
        perform(trial, request);
    } catch (const Error&) {
        return std::nullopt; // the target did not exist then, or the rules have changed
    }
    const Table& table = trial.position.table;
    const Viewer viewer = Viewer::of(seat);
    if (trial.record.pause || !Viewer{rules.status(table, trial.state()).acting}.holds(seat) ||
        (verb.target_kind == ST_PIECE && !viewer.sees(table.audienceOf(PieceId{action.target}))) ||
        !rules.canWaive(table, trial.state(), seat, action) ||
        rules.save(table, trial.state()) == last_->state)
        return std::nullopt;
    // What was legal there has been done, as the only choice.
    if (std::ranges::count(rules.actions(table, trial.state(), seat), action) > 0)
        return std::nullopt;
    const auto reason = firstLine(rules.whyNot(table, trial.state(), seat, action), viewer);
    return Found{std::move(request), std::move(trial.position), reason};
}

} // namespace sandtable
