#include "game/history.hpp"
#include "missed_decisions.hpp"
#include "performance.hpp"
#include "request.hpp"
#include "requests.hpp"

namespace sandtable {
namespace {

void demandRules(const Attempt& attempt) {
    attempt.rules();
    if (attempt.session->mode() == Mode::Manual)
        throw Error("The rules are switched off. Move the pieces by hand, or change the mode.");
    remarkField(attempt.intent, "note");
}

void choosePauses(Attempt& attempt) {
    const bool everyRoll = attempt.session->mode() == Mode::Assisted && !flagField(attempt.intent, "rest");
    attempt.chance.pauseFor = everyRoll ? ST_EVERYONE : attempt.ledger().realDice;
}

void performAfresh(Attempt& attempt) {
    demandRules(attempt);
    if (attempt.session->pausedAction() != nullptr)
        throw Refused("An action is waiting for a die. Answer that first, or abandon the action.", "");
    Json request = attempt.intent;
    request["seat"] = attempt.entry.author;
    choosePauses(attempt);
    perform(attempt, request);
}

void performAgain(Attempt& attempt, const Json& request, Answers answers) {
    attempt.intent["action"] = request;
    attempt.chance.settled = std::move(answers);
    attempt.quoteNote(attempt.intent, attempt.author);
    choosePauses(attempt);
    perform(attempt, request);
}

bool byChance(const Answer& answer) {
    return answer.rolled() || answer.drawn();
}

void tellOfGoingBack(Attempt& attempt, const char* pattern, const Event::Term& detail, bool asOverride) {
    attempt.record.events.insert(attempt.record.events.begin(),
                                 {.pattern = pattern,
                                  .terms = {attempt.who(), detail},
                                  .style = asOverride ? Event::Style::Override : Event::Style::Note,
                                  .deed = Event::Deed::Rewind});
}

/// Nothing if the target is hidden from the author.
std::optional<Action> namedAction(Attempt& attempt) {
    const Sight sight = attempt.session->sight(attempt.session->table(), Viewer::of(attempt.author));
    if (textField(attempt.intent, "target", "").starts_with('~'))
        return std::nullopt;
    Transaction unused = attempt.transaction();
    return actionIn(attempt.intent, attempt.rules().verbs(), sight, unused);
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
    if (!module.unsupported.empty())
        attempt.note("Not supported, and left as it is: {}.", {{joinWords(module.unsupported, "; ")}});
    for (const std::string& warning : module.warnings)
        attempt.note("Warning: {}", {{warning}});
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
    try {
        if (session.mode() == Mode::Assisted && !session.rulesAreAsking() &&
            session.pausedAction() == nullptr)
            throw Refused(
                "In Assisted mode the rules keep no sequence of play. Move by hand, call a procedure, "
                "or change the mode.",
                "");
        performAfresh(attempt);
    } catch (const Refused& refused) {
        if (refused.way() == Refused::Way::Waive)
            throw;
        if (const auto action = namedAction(attempt))
            if (const auto missed = MissedDecisions(session).find(attempt.author, *action))
                throw missed->explain(refused);
        if (!flagField(attempt.intent, "anyway"))
            throw;
        throw Refused(
            fmt::format("{} The rules could not carry on from that: change the table by hand instead.",
                        refused.what()),
            refused.rule());
    }
}

void requests::revisit(Attempt& attempt) {
    demandRules(attempt);
    const auto action = namedAction(attempt);
    const auto missed =
        action ? MissedDecisions(*attempt.session).find(attempt.author, *action) : std::nullopt;
    if (!missed)
        throw Error("The last action passed no decision at which that could have been done.");

    const Entry& earlier = attempt.journal().playAt(attempt.journal().head());
    const Answers answers = parseAnswers(earlier.answers, attempt.module());
    attempt.goTo(earlier.parent);
    attempt.entry.barrier = true;
    performAgain(attempt, missed->request, answers);

    const auto lost =
        std::ranges::count_if(answers, byChance) - std::ranges::count_if(attempt.record.answers, byChance);
    tellOfGoingBack(
        attempt,
        lost > 0 ? "{} went back to a choice that the rules had not offered. Dice and draws taken back: {}."
                 : "{} went back to a choice that the rules had not offered.",
        {std::to_string(lost)}, lost > 0);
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
    takeValues(answers, attempt.intent, attempt.author, attempt.module());
    performAgain(attempt, requestOf(*paused), std::move(answers));
    attempt.resumeIfEnforced();
}

void requests::amend(Attempt& attempt) {
    demandRules(attempt);
    const Entry& earlier = amendable(*attempt.session, integerField(attempt.intent, "entry", 0));
    Answers answers = parseAnswers(earlier.answers, attempt.module());
    const Answers before = answers;
    takeValues(answers, attempt.intent, attempt.author, attempt.module());
    if (answers == before)
        throw Error("That changes nothing. Give a new value in \"values\".");
    std::erase_if(answers, [](const Answer& answer) { return answer.waiting && !answer.value; });

    const TakenBack lost = takenBack(*attempt.session, earlier.number);
    attempt.goTo(earlier.parent);
    attempt.entry.barrier = true;
    performAgain(attempt, requestOf(earlier), std::move(answers));
    // A change speaks for itself, unless it takes back later play.
    const bool told = std::ranges::count(attempt.record.events, Event::Style::Override, &Event::style) > 0;
    if (lost.decisions > 0 || !told)
        tellOfGoingBack(attempt, "{} went back to change a roll{}.", {lost.asClause()}, true);
    attempt.resumeIfEnforced();
}

} // namespace sandtable
