#include "game/why_not.hpp"
#include "game/wording.hpp"

#include "missed_decisions.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// Gathers what there is to say about one thing.
class WhyNotReport {
public:
    WhyNotReport(const Session& session, const Sight& sight, st_ref subject)
        : session_(session),
          rules_(*session.rules()),
          table_(session.table()),
          state_(session.position().rulesState()),
          sight_(sight),
          subject_(subject) {}

    /// Those that could be done anyway.
    Json refusals() const {
        Json list = Json::array();
        const MissedDecisions missed(session_);
        for (const SeatId seat : table_.module().seats.keys()) {
            if (holder() != SeatId::None && seat != holder())
                continue;
            const std::vector<Action> legal = rules_.actions(table_, state_, seat);
            const bool deciding = session_.rulesAreAsking() && (!legal.empty() || seat == holder());
            for (const Action action : fitting(rules_.verbs(), seat)) {
                if (deciding && std::ranges::count(legal, action) > 0)
                    continue;
                if (deciding && rules_.canWaive(table_, state_, seat, action))
                    list.push_back(toJson(refusalOf(session_.position(), seat, action), session_.position(),
                                          seat, action));
                else if (const auto found = missed.find(seat, action))
                    list.push_back(toJson(found->explain(refusalOf(session_.position(), seat, action)),
                                          found->position, seat, action));
            }
        }
        return list;
    }

    /// Adds each procedure to "calls", or if no seat can call it, once to "idle_calls".
    void addCalls(Json& reply) const {
        std::map<st_index, Json> idle;
        std::set<st_index> callable;
        for (const SeatId seat : table_.module().seats.keys())
            for (const Action action : holder() == SeatId::None || seat == holder()
                                           ? fitting(rules_.calls(), seat)
                                           : std::vector<Action>()) {
                Json call = actionToJson(rules_.calls()[static_cast<std::size_t>(action.verb)], seat,
                                         action.target, sight_);
                if (const std::vector<Event> reasons = rules_.whyNotCall(table_, state_, seat, action);
                    reasons.empty()) {
                    reply["calls"].push_back(std::move(call));
                    callable.insert(action.verb);
                } else if (!idle.contains(action.verb) || !reasons.front().rule.empty()) {
                    call.update({{"rule", reasons.front().rule},
                                 {"reason", textOf(reasons.front(), sight_.viewer())}});
                    idle[action.verb] = std::move(call);
                }
            }
        for (auto& [verb, call] : idle)
            if (!callable.contains(verb))
                reply["idle_calls"].push_back(std::move(call));
    }

    Json byHand() const {
        const auto line = firstLine(rules_.whyNotByHand(table_, state_, subject_), sight_.viewer());
        return line ? Json{{"rule", line->rule}, {"reason", line->text}} : Json();
    }

private:
    Json toJson(const Refused& refusal, const Position& at, SeatId seat, Action action) const {
        const auto prompt = firstLine(rules_.prompt(at.table, at.rulesState(), seat), sight_.viewer());
        Json json = actionToJson(rules_.verb(action), seat, action.target, sight_);
        json.update({{"rule", refusal.rule()},
                     {"reason", refusal.what()},
                     {"missed", refusal.way() == Refused::Way::Revisit},
                     {"pieces", prompt.value_or(Line{}).pieces}});
        return json;
    }

    /// The seat in whose hand the subject is.
    SeatId holder() const {
        const st_index at = subject_.kind == ST_PIECE ? table_.piece(PieceId{subject_.index}).place : ST_NONE;
        const bool inHand = at != ST_NONE && table_.module().places[PlaceId{at}].fact("kind") == "hand";
        return inHand ? table_.module().places[PlaceId{at}].owner : SeatId::None;
    }

    /// The actions on the subject that the viewer may be told about.
    std::vector<Action> fitting(std::span<const st_verb> verbs, SeatId seat) const {
        const Viewer viewer = sight_.viewer();
        std::vector<Action> actions;
        for (const st_verb& verb : verbs)
            if (verb.target_kind == subject_.kind &&
                (viewer.holds(seat) || (viewer.sharedScreen && (verb.flags & ST_VERB_PUBLIC) != 0)))
                actions.push_back({static_cast<st_index>(&verb - verbs.data()), subject_.index});
        return actions;
    }

    const Session& session_;
    const Rules& rules_;
    const Table& table_;
    const RulesState& state_;
    const Sight& sight_;
    st_ref subject_;
};

/// Nothing for a hidden piece, since any reason would tell something about it.
std::optional<st_ref> subjectOf(const Json& request, const Sight& sight) {
    if (hasField(request, "piece")) {
        const PieceId piece = sight.resolve(textField(request, "piece")).front();
        return sight.sees(piece) ? std::optional(sdk::refOf(piece)) : std::nullopt;
    }
    for (const st_kind kind : {ST_PLACE, ST_TRACK, ST_TYPE})
        if (hasField(request, sdk::nounFor(kind)))
            return sight.table().require(kind, textField(request, sdk::nounFor(kind)));
    if (hasField(request, "about_seat"))
        return sight.table().require(ST_SEAT, textField(request, "about_seat"));
    return st_ref{ST_NOTHING, ST_NONE};
}

} // namespace

Refused refusalOf(const Position& position, SeatId seat, Action action) {
    const Table& table = position.table;
    if (table.result() || !position.state)
        return {"The game is over.", ""};
    const Rules& rules = *position.edition->rules;
    const st_verb& verb = rules.verb(action);
    const Viewer viewer = Viewer::of(seat);
    const Audience acting = rules.status(table, *position.state).acting;
    const bool waiting = !Viewer{acting}.holds(seat);
    const auto way =
        rules.canWaive(table, *position.state, seat, action) ? Refused::Way::Waive : Refused::Way::None;

    // The reason would tell something about a hidden target.
    const bool targetSeen =
        verb.target_kind != ST_PIECE || viewer.sees(table.audienceOf(PieceId{action.target}));
    std::optional<Line> reason;
    if (targetSeen && (!waiting || rules.canOverrule()))
        reason = firstLine(rules.whyNot(table, *position.state, seat, action), viewer);
    const std::string ownRule = verb.rule != nullptr ? verb.rule : "";
    if (waiting)
        return {fmt::format("{}It is not your decision: the game is waiting for {}.",
                            reason ? reason->text + ' ' : "", seatNames(table.module(), acting)),
                reason ? reason->rule : ownRule, way};
    if (reason)
        return {reason->text, reason->rule, way};
    return {fmt::format("\"{}\" is not open to you now. {}", textOf(rules.label(action, table), viewer),
                        firstLine(rules.prompt(table, *position.state, seat), viewer).value_or(Line{}).text),
            ownRule, way};
}

Json whyNot(const Session& session, Viewer viewer, const Json& request) {
    Json reply{{"refusals", Json::array()},
               {"calls", Json::array()},
               {"idle_calls", Json::array()},
               {"by_hand", nullptr}};
    const Sight sight = session.sight(session.table(), viewer);
    const std::optional<st_ref> subject = subjectOf(request, sight);
    if (!subject || session.mode() == Mode::Manual || session.table().result())
        return reply;
    const WhyNotReport report(session, sight, *subject);
    reply["by_hand"] = report.byHand();
    if (session.pausedAction() != nullptr)
        return reply;
    report.addCalls(reply);
    reply["refusals"] = report.refusals();
    return reply;
}

} // namespace sandtable
