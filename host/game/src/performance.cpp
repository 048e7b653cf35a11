#include "performance.hpp"

#include "game/why_not.hpp"
#include "request.hpp"
#include "requests.hpp"

namespace sandtable {
namespace {

st_index targetOf(const st_verb& verb, const Json& request, const Sight& sight, TableWriter& writer) {
    if (verb.target_kind == ST_PIECE)
        return sdk::indexOf(writer.pick(sight.resolve(textField(request, "target"))));
    if (verb.target_kind != ST_NOTHING)
        return sight.table().module().require(verb.target_kind, textField(request, "target"));
    if (!textField(request, "target", "").empty())
        throw Error("The verb \"{}\" takes no target.", verb.id);
    return ST_NONE;
}

Event::Term termOf(const Event& words, Audience seenBy) {
    return {.text = textOf(words, {0, true}), .seenBy = seenBy};
}

class Performance {
public:
    Performance(Attempt& attempt, const Json& request)
        : attempt_(attempt),
          request_(request),
          seat_(attempt.module().seats.require(textField(request, "seat"))),
          before_(attempt.position),
          rules_(attempt.rules()),
          sight_(attempt.session->sight(before_.table, Viewer::of(seat_))),
          transaction_(attempt.transaction()) {}

    void run() {
        const std::vector<Event> earlier = std::exchange(attempt_.record.events, {});
        if (hasField(request_, "until"))
            insist(request_["until"]);
        const std::string op = textField(request_, "op");
        if (op == Entry::act)
            act();
        else if (op == Entry::call)
            call();
        else
            skip();

        std::vector<Event> played = std::exchange(attempt_.record.events, earlier);
        keepSpareAnswers();
        tellWhatIsNew();
        if (const auto pause = attempt_.record.pause) {
            played.resize(pause->events);
            attempt_.preview = std::move(played);
            attempt_.record.changes.clear();
            attempt_.record.shownSecrets = pause->shownSecrets;
            attempt_.position = before_;
            attempt_.entry.kind = Entry::ask;
        } else {
            std::ranges::move(played, std::back_inserter(attempt_.record.events));
            tellOfSeats();
            tellOfSilentLook();
        }
    }

private:
    /// Its target is named by id, since the seat may have seen it only later.
    void insist(const Json& wanted) {
        const Action action{rules_.requireVerb(textField(wanted, "verb"))};
        const int kind = rules_.verb(action).target_kind;
        transaction_.insistOn(
            attempt_.module().seats.require(textField(wanted, "seat")), action.verb,
            kind == ST_NOTHING ? ST_NONE : before_.table.require(kind, textField(wanted, "target")).index);
    }

    void act() {
        const Action action = actionIn(request_, rules_.verbs(), sight_, transaction_);
        const st_verb& verb = rules_.verb(action);
        if (std::ranges::count(rules_.actions(before_.table, attempt_.state(), seat_), action) == 0) {
            refusal_ = refusalOf(before_, seat_, action);
            if (!flagField(request_, "anyway") || refusal_->way() == Refused::Way::None)
                throw Refused(*refusal_);
        }
        noteWhatIsDone(verb, action.target);

        std::vector<st_value> arguments;
        if (hasField(request_, "arguments"))
            arguments = argumentsOf(request_, sight_, transaction_);
        if (!arguments.empty() && (verb.flags & ST_VERB_ARGUMENTS) == 0)
            throw Error("The verb \"{}\" takes no arguments.", verb.id);
        if (const auto range = rules_.range(before_.table, attempt_.state(), seat_, action))
            arguments = {numberIn(arguments, *range, verb)};
        transaction_.supplyReplies(textListField(request_, "replies"));
        if (refusal_)
            rules_.waive(transaction_, attempt_.state(), seat_, action, arguments);
        else
            rules_.apply(transaction_, attempt_.state(), seat_, action, arguments);
        attempt_.entry.declines = !refusal_ && (verb.flags & ST_VERB_DECLINES) != 0;
        attempt_.intent.erase("unresolved");
        if ((verb.flags & ST_VERBS_OF_ORDERS) != 0 && attempt_.record.shownSecrets != ST_EVERYONE)
            attempt_.intent["unresolved"] = true;
    }

    void call() {
        if (rules_.calls().empty())
            throw Error("These rules have no procedures to call.");
        const Action action = actionIn(request_, rules_.calls(), sight_, transaction_);
        const st_verb& verb = rules_.calls()[static_cast<std::size_t>(action.verb)];

        if (verb.target_kind == ST_PIECE && !sight_.sees(PieceId{action.target}))
            throw Error("Only a piece that you can see can be named in a call.");
        if (before_.table.result())
            throw Refused("The game is over.", "");
        for (const Event& reason : rules_.whyNotCall(before_.table, attempt_.state(), seat_, action))
            throw Refused(textOf(reason, sight_.viewer()), reason.rule);
        noteWhatIsDone(verb, action.target);
        rules_.begin(transaction_, attempt_.state(), seat_, action);
    }

    void skip() {
        const std::vector<std::string> running = rules_.procedures(before_.table, attempt_.state());
        if (running.empty())
            throw Error("There is no procedure in progress that can be skipped.");
        const std::string wanted = textField(request_, "procedure", running.back());
        const auto found = std::ranges::find(running.rbegin(), running.rend(), wanted);
        if (found == running.rend())
            throw Error("\"{}\" is not in progress. These are: {}.", wanted, joinWords(running, ", "));
        label_ = {nameFromId(wanted)};
        rules_.skip(transaction_, attempt_.state(), static_cast<int>(running.rend() - found) - 1);
    }

    void keepSpareAnswers() {
        for (Answer unused : attempt_.chance.settled)
            if (unused.kind == Answer::Kind::Draw || (unused.kind == Answer::Kind::Die && unused.value)) {
                unused.spare = true;
                unused.waiting = false;
                attempt_.record.answers.push_back(std::move(unused));
            }
    }

    /// If the action has paused before, the log already has the part of this that was known then.
    void tellWhatIsNew() {
        const Module& module = attempt_.module();
        std::multiset<std::string> told;
        if (const Entry* last = &attempt_.journal().playAt(attempt_.entry.parent); last->kind == Entry::ask) {
            for (const Event& remark : remarksOn(parseAnswers(last->answers, module), module))
                told.insert(textOf(remark, {0, true}));
        } else {
            tellOfOverride();
            attempt_.quoteNote(request_, seat_);
        }
        for (Event& remark : remarksOn(attempt_.record.answers, module))
            if (told.extract(textOf(remark, {0, true})).empty())
                attempt_.record.events.push_back(std::move(remark));
    }

    void noteWhatIsDone(const st_verb& verb, st_index target) {
        label_ = labelOf(verb, target, before_.table);
        rule_ = verb.rule != nullptr ? verb.rule : "";
        piece_ = verb.target_kind == ST_PIECE ? PieceId{target} : PieceId::None;
    }

    /// Who has seen the action's target, before the action or after it.
    Audience witnesses() const {
        const Table& after = attempt_.position.table;
        if (piece_ == PieceId::None)
            return ST_EVERYONE;
        return before_.table.audienceOf(piece_) | (after.exists(piece_) ? after.audienceOf(piece_) : 0);
    }

    void tellOfOverride() {
        std::vector<Event::Term> terms{{attempt_.module().seats[seat_].name}, termOf(label_, witnesses())};
        if (!label_.terms.empty()) {
            terms.back().piece = label_.terms.front().piece;
            terms.back().place = label_.terms.front().place;
        }
        if (refusal_) {
            terms.push_back({.text = refusal_->what(), .seenBy = witnesses()});
            attempt_.overrule({.pattern = "{} did it anyway: {}. Refused because: {}",
                               .terms = terms,
                               .rule = refusal_->rule()});
        } else if (request_["op"] == Entry::call) {
            attempt_.byHand({.pattern = "{} called: {}.", .terms = terms, .rule = rule_});
        } else if (request_["op"] == Entry::skip) {
            attempt_.overrule({"{} skipped the rest of: {}.", terms});
        }
    }

    /// Commands that enforce nothing may draw from any pile, and need report nothing.
    void tellOfSilentLook() {
        if (rules_.hasMenus() && Viewer{attempt_.record.shownSecrets}.holds(seat_) &&
            std::ranges::count(attempt_.record.events, Audience{ST_EVERYONE}, &Event::audience) == 0)
            attempt_.note("{} saw something that was hidden.", {{attempt_.module().seats[seat_].name}});
    }

    void tellOfSeats() {
        const Module& module = attempt_.module();
        for (const SeatId seat : module.seats.keys())
            if (const std::string& player = attempt_.session->playerIn(attempt_.position.table, seat);
                player != attempt_.session->playerIn(before_.table, seat))
                attempt_.record.events.push_back(seatTaken(module, player, module.seats[seat]));
    }

    Attempt& attempt_;
    const Json& request_;
    SeatId seat_;
    Position before_;
    const Rules& rules_;
    Sight sight_;
    Transaction transaction_;

    Event label_;
    std::string rule_;
    PieceId piece_ = PieceId::None;
    std::optional<Refused> refusal_;
};

} // namespace

void perform(Attempt& attempt, const Json& request) {
    Performance(attempt, request).run();
}

Json requestOf(const Entry& performed) {
    const Json intent = parseJson(performed.intent);
    if (hasField(intent, "action"))
        return intent["action"];
    Json request{{"seat", performed.author}};
    for (const char* key : {"op", "verb", "target", "arguments", "replies", "anyway", "procedure", "note"})
        if (hasField(intent, key))
            request[key] = intent[key];
    return request;
}

Action actionIn(const Json& request, std::span<const st_verb> verbs, const Sight& sight,
                TableWriter& writer) {
    const st_index verb = requireVerb(verbs, textField(request, "verb"));
    return {verb, targetOf(verbs[static_cast<std::size_t>(verb)], request, sight, writer)};
}

} // namespace sandtable
