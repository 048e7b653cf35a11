#include "game/history.hpp"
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

/// One "act", "call" or "skip", which may be run several times as its questions are answered.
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
        std::vector<Event>& events = attempt_.record.events;
        const auto first = std::ssize(events);
        const std::string op = textField(request_, "op");
        if (op == Entry::act)
            act();
        else if (op == Entry::call)
            call();
        else
            skip();

        if (const auto pause = attempt_.record.pause) {
            attempt_.preview.assign(events.begin() + first,
                                    events.begin() + static_cast<std::ptrdiff_t>(pause->events));
            events.erase(events.begin() + first, events.end());
            attempt_.record.changes.clear();
            attempt_.record.shownSecrets = pause->shownSecrets;
            attempt_.position = before_;
            attempt_.entry.kind = Entry::ask;
            return;
        }
        const std::vector<Event> played(events.begin() + first, events.end());
        events.erase(events.begin() + first, events.end());
        tellOfOverride();
        attempt_.quoteNote(request_, seat_);
        std::ranges::copy(remarksOn(attempt_.record.answers, attempt_.module()), std::back_inserter(events));
        std::ranges::copy(played, std::back_inserter(events));
        tellOfSeats();
    }

private:
    void act() {
        Action action{rules_.requireVerb(textField(request_, "verb"))};
        const st_verb& verb = rules_.verb(action);
        action.target = targetOf(verb, request_, sight_, transaction_);
        if (std::ranges::count(rules_.actions(before_.table, attempt_.state(), seat_), action) == 0) {
            refusal_ = refusalOf(before_, seat_, action);
            if (!flagField(request_, "anyway"))
                throw Refused(*refusal_);
            if (!refusal_->waivable())
                throw Refused(
                    fmt::format("{} The rules could not carry on from that. Change the table by hand "
                                "instead.",
                                refusal_->what()),
                    refusal_->rule());
        }
        noteWhatIsDone(verb, action.target);

        std::vector<st_value> arguments;
        if (hasField(request_, "arguments"))
            arguments = argumentsOf(request_, sight_, transaction_);
        if (!arguments.empty() && (verb.flags & ST_VERB_ARGUMENTS) == 0)
            throw Error("The verb \"{}\" takes no arguments.", verb.id);
        if (const auto range = rules_.range(before_.table, attempt_.state(), seat_, action))
            arguments = {numberIn(arguments, *range, verb)};
        if (refusal_)
            rules_.waive(transaction_, attempt_.state(), seat_, action, arguments);
        else
            rules_.apply(transaction_, attempt_.state(), seat_, action, arguments);
        attempt_.entry.declines = !refusal_ && (verb.flags & ST_VERB_DECLINES) != 0;
    }

    void call() {
        if (rules_.calls().empty())
            throw Error("These rules have no procedures to call.");
        Action action{requireVerb(rules_.calls(), textField(request_, "verb"))};
        const st_verb& verb = rules_.calls()[static_cast<std::size_t>(action.verb)];
        action.target = targetOf(verb, request_, sight_, transaction_);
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
        const auto found = std::find(running.rbegin(), running.rend(), wanted);
        if (found == running.rend())
            throw Error("\"{}\" is not in progress. These are: {}.", wanted, joinWords(running, ", "));
        label_ = {nameFromId(wanted)};
        rules_.skip(transaction_, attempt_.state(), static_cast<int>(running.rend() - found) - 1);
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

void demandRules(const Attempt& attempt) {
    attempt.rules();
    if (attempt.session->mode() == Mode::Manual)
        throw Error("The rules are switched off. Move the pieces by hand, or change the mode.");
}

void perform(Attempt& attempt, const Json& request) {
    remarkField(request, "note");
    const bool everyRoll = attempt.session->mode() == Mode::Assisted && !flagField(attempt.intent, "rest");
    attempt.chance.pauseFor = everyRoll ? ST_EVERYONE : attempt.ledger().realDice;
    Performance(attempt, request).run();
}

void performAfresh(Attempt& attempt) {
    demandRules(attempt);
    if (attempt.session->pausedAction() != nullptr)
        throw Refused("An action is waiting for a die. Answer that first, or take the action back.", "");
    Json request = attempt.intent;
    request["seat"] = attempt.entry.author;
    perform(attempt, request);
}

/// Runs the action of an earlier entry with its answers, as the request changes them.
void performAgain(Attempt& attempt, const Entry& earlier, Answers answers) {
    const Json intent = parseJson(earlier.intent);
    Json request = hasField(intent, "action") ? intent["action"] : intent;
    if (!hasField(intent, "action"))
        request["seat"] = earlier.author;
    attempt.intent["action"] = request;
    attempt.chance.settled = std::move(answers);
    attempt.quoteNote(attempt.intent, attempt.author);
    perform(attempt, request);
}

} // namespace

void requests::start(Attempt& attempt) {
    const Module& module = attempt.module();
    const GameHeader& header = attempt.journal().header();
    const Scenario& scenario = module.scenarios[module.scenarios.require(header.scenario)];
    attempt.record.events.push_back({"{}: {}", {{module.name}, {scenario.name}}, Event::Style::Heading});
    if (header.seed)
        attempt.note("This game is seeded: its dice and draws follow from the number {}.",
                     {{std::to_string(*header.seed)}});
    for (const OptionId id : module.options.keys())
        if (const Option& option = module.options[id]; attempt.position.table.option(id))
            attempt.note(option.warning.empty() ? "Option: {}." : "Option: {}. {}",
                         {{option.name}, {option.warning}});
    Transaction transaction = attempt.transaction();
    setUp(scenario, transaction);
    if (const auto& rules = attempt.position.edition->rules) {
        attempt.position.state = rules->newState();
        // A game that began without its plugin was never started by it.
        if (!header.pluginVersion.empty())
            rules->start(transaction, attempt.state());
    }
}

void requests::act(Attempt& attempt) {
    const Session& session = *attempt.session;
    if (session.mode() == Mode::Assisted && !session.rulesAreAsking() && session.pausedAction() == nullptr)
        throw Refused(
            "In Assisted mode the rules keep no sequence of play. Move by hand, call a procedure, or "
            "change the mode.",
            "");
    performAfresh(attempt);
}

void requests::call(Attempt& attempt) {
    performAfresh(attempt);
}

void requests::skip(Attempt& attempt) {
    performAfresh(attempt);
}

void requests::answer(Attempt& attempt) {
    demandRules(attempt);
    const Entry* paused = attempt.session->pausedAction();
    if (paused == nullptr)
        throw Error("No action is waiting for a die.");
    Answers answers = parseAnswers(paused->answers, attempt.module());
    takeValues(answers, attempt.intent, Viewer::of(attempt.author), attempt.module());
    performAgain(attempt, *paused, std::move(answers));
}

void requests::amend(Attempt& attempt) {
    demandRules(attempt);
    const Entry& earlier = amendable(*attempt.session, integerField(attempt.intent, "entry", 0));
    Answers answers = parseAnswers(earlier.answers, attempt.module());
    const Answers before = answers;
    takeValues(answers, attempt.intent, Viewer::of(attempt.author), attempt.module());
    if (answers == before)
        throw Error("That changes nothing. Give a new value in \"values\".");
    std::erase_if(answers, [](const Answer& answer) { return answer.waiting && !answer.value; });

    const TakenBack lost = takenBack(*attempt.session, earlier.number);
    attempt.goTo(earlier.parent);
    attempt.record.events.push_back({"{} ran entry {} again with other answers{}.",
                                     {attempt.who(), {std::to_string(earlier.number)}, {lost.asClause()}},
                                     lost.steps > 0 ? Event::Style::Override : Event::Style::Note});
    attempt.entry.barrier = true;
    performAgain(attempt, earlier, std::move(answers));
}

} // namespace sandtable
