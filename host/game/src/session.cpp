#include "game/session.hpp"

#include "module/loader.hpp"
#include "request.hpp"
#include "sodium.hpp"
#include "table/edit.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

std::string jsonList(const std::vector<std::string>& members) {
    return '[' + joinWords(members, ",") + ']';
}

Event seatTaken(const Module& module, const std::string& player, const Seat& seat) {
    // A player who gave no name goes by that of his first seat.
    const bool unnamed = std::ranges::count(module.seats, player, &Seat::name) > 0;
    return {unnamed ? "The player who began as {} now plays {}." : "{} now plays {}.",
            {{player}, {seat.name}},
            Event::Style::Note};
}

} // namespace

/// The next entry, worked out on copies so that it can be dropped.
class Session::Attempt {
public:
    Attempt(const Session& session, const char* kind, SeatId author, const Json& intent)
        : table(session.table_), state(session.state_), chance{{}, session.given_} {
        const Journal& journal = session.journal_;
        if (const auto seed = journal.header().seed)
            chance.random = Random(*seed, static_cast<std::uint64_t>(journal.head()));
        entry.parent = journal.head();
        entry.kind = kind;
        entry.author = author == SeatId::None ? "" : session.module().seats[author].id;
        entry.intent = dumpJson(intent);
    }

    void note(const char* pattern, std::vector<Event::Term> terms) {
        record.events.push_back({pattern, std::move(terms), Event::Style::Note});
    }

    Table table;
    std::optional<RulesState> state;
    Chance chance;
    Record record;
    Entry entry;
};

Session::Session(Library library, std::shared_ptr<const Module> module, Journal journal)
    : library_(std::move(library)),
      module_(std::move(module)),
      journal_(std::move(journal)),
      table_(freshTable()) {}

Session Session::create(const Library& library, const NewGame& request) {
    const std::filesystem::path location = library.locate(request.module);
    const auto module = loadModule(openModuleFiles(location));
    const auto [rules, notice] = library.rulesIfInstalled(module);
    for (const auto& [seat, player] : request.players) {
        module->seats.require(seat);
        checkPlayerName(player);
    }

    const Scenario& scenario =
        module->scenarios[request.scenario.empty() ? ScenarioId{0}
                                                   : module->scenarios.require(request.scenario)];
    GameHeader header{randomToken(),
                      request.seed ? hashOf({std::to_string(*request.seed)}) : randomToken(),
                      scenario.id,
                      request.options,
                      request.seed,
                      location.string(),
                      rules ? rules->version() : "",
                      module->sources};
    Session session(library, module, Journal(std::move(header), request.file));
    session.rules_ = rules;
    session.notice_ = notice;
    session.given_ = request.given;

    Attempt attempt(session, Entry::start, SeatId::None, {{"players", request.players}});
    attempt.record.events.push_back({"{}: {}", {{module->name}, {scenario.name}}, Event::Style::Heading});
    if (request.seed)
        attempt.note("This game is seeded: its dice and draws follow from the number {}.",
                     {{std::to_string(*request.seed)}});
    for (const OptionId id : module->options.keys())
        if (const Option& option = module->options[id]; attempt.table.option(id))
            attempt.note(option.warning.empty() ? "Option: {}." : "Option: {}. {}",
                         {{option.name}, {option.warning}});
    Transaction transaction(attempt.table, attempt.chance, &attempt.record);
    setUp(scenario, transaction);
    if (rules)
        rules->start(transaction, attempt.state.emplace(rules->newState()));
    session.commit(attempt);
    return session;
}

Session Session::replay(const Library& library, Journal journal) {
    const std::string file = journal.file().string();
    try {
        auto module = loadModule(filesInMemory(journal.header().moduleSources), Pictures::Optional);
        Session session(library, std::move(module), std::move(journal));
        session.table_ = session.journal_.tableAt(session.journal_.head(), session.table_);
        for (const Entry& entry : session.journal_.entries())
            session.remember(entry);
        return session;
    } catch (const Error& error) {
        throw Error("{} holds a game that cannot be read. {}", file, error.what());
    }
}

Session Session::open(const Library& library, const std::filesystem::path& file) {
    Session session = replay(library, Journal::open(file));
    const Entry& last = session.journal_.at(session.journal_.head());
    try {
        session.rules_ = library.rulesFor(session.module_);
    } catch (const Error& error) {
        session.notice_ = error.what();
    }
    if (session.rules_) {
        session.state_ = session.rules_->load(session.table_, last.state);
        if (!session.state_) {
            session.state_ = session.rules_->newState();
            session.notice_ =
                "These rules cannot read the procedure that was in progress, so it has been dropped. "
                "The table is as it was.";
        }
    }
    return session;
}

int Session::submit(SeatId author, const Json& request) {
    const std::string authorId = author == SeatId::None ? "" : module_->seats[author].id;
    const Json intent = intentOf(request);
    // Without a decision number an id may be one that a client is using again, unless nothing came between.
    if (const auto repeat = identifiedRequests_.find(dumpJson(intent)); repeat != identifiedRequests_.end())
        if (hasField(intent, "decision") || repeat->second == latestEntries_[authorId])
            return repeat->second;
    if (const int current = decisions_[authorId]; integerField(request, "decision", current) != current)
        throw Error("That request is out of date: this seat is now at decision {}.", current);

    const std::string op = textField(request, "op");
    if (author == SeatId::None && op != Entry::edit)
        throw Error("\"seat\" is missing.");
    Attempt attempt(*this, op.c_str(), author, intent);
    if (op == Entry::act)
        act(attempt, author, request);
    else if (op == Entry::edit)
        edit(attempt, author, request);
    else if (op == Entry::undo)
        undo(attempt, author);
    else if (op == Entry::seat)
        takeSeat(attempt, author, request);
    else
        throw Error("There is no op \"{}\".", op);
    // Other seats can undo past a decline, so for one it matters what anyone was shown.
    const Audience mayUndo = attempt.entry.declines ? ST_EVERYONE : sdk::audienceOf(author);
    attempt.entry.barrier = attempt.record.usedChance || (attempt.record.shownSecrets & mayUndo) != 0;
    commit(attempt);
    return journal_.head();
}

void Session::act(Attempt& attempt, SeatId seat, const Json& request) const {
    if (!attempt.state)
        throw Error("This is a manual table, with no rules to act under. Move the pieces by hand.");
    Action action{rules_->requireVerb(textField(request, "verb"))};
    const st_verb& verb = rules_->verb(action);
    const Sight seen = sight(table_, Viewer::of(seat));
    std::vector<PieceId> couldBe;
    if (verb.target_kind == ST_PIECE)
        couldBe = seen.resolve(textField(request, "target"));
    else if (verb.target_kind != ST_NOTHING)
        action.target = module_->require(verb.target_kind, textField(request, "target"));
    else if (!textField(request, "target", "").empty())
        throw Error("The verb \"{}\" takes no target.", verb.id);

    Transaction transaction(attempt.table, attempt.chance, &attempt.record);
    if (!couldBe.empty())
        action.target = sdk::indexOf(transaction.pick(couldBe));
    if (std::ranges::count(rules_->actions(table_, *attempt.state, seat), action) == 0)
        refuse(seat, action);

    std::vector<st_value> arguments;
    if (hasField(request, "arguments"))
        arguments = argumentsOf(request, seen, transaction);
    if (!arguments.empty() && (verb.flags & ST_VERB_ARGUMENTS) == 0)
        throw Error("The verb \"{}\" takes no arguments.", verb.id);
    if (const auto range = rules_->range(table_, *attempt.state, seat, action))
        arguments = {numberIn(arguments, *range, verb)};
    rules_->apply(transaction, *attempt.state, seat, action, arguments);
    attempt.entry.declines = (verb.flags & ST_VERB_DECLINES) != 0;
    for (const SeatId other : module_->seats.keys())
        if (playerIn(attempt.table, other) != playerIn(table_, other))
            attempt.record.events.push_back(
                seatTaken(*module_, playerIn(attempt.table, other), module_->seats[other]));
}

void Session::refuse(SeatId seat, Action action) const {
    if (table_.result() || !state_)
        throw Refused("The game is over.", "");
    const Audience acting = rules_->status(table_, *state_).acting;
    const std::string waiting =
        Viewer{acting}.holds(seat)
            ? ""
            : fmt::format("It is not your decision: the game is waiting for {}.", seatNames(acting));
    const Viewer viewer = Viewer::of(seat);
    // The reason would tell something about a hidden target.
    const st_verb& verb = rules_->verb(action);
    if (verb.target_kind != ST_PIECE || viewer.sees(table_.audienceOf(PieceId{action.target})))
        for (const Event& reason : rules_->whyNot(table_, *state_, seat, action))
            if (const auto line = word(reason, viewer))
                throw Refused(waiting.empty() ? line->text : line->text + ' ' + waiting, line->rule);
    if (!waiting.empty())
        throw Refused(waiting, verb.rule != nullptr ? verb.rule : "");
    throw Refused(fmt::format("\"{}\" is not open to you now. {}",
                              textOf(rules_->label(action, table_), viewer),
                              textField(view(viewer), "prompt")),
                  verb.rule != nullptr ? verb.rule : "");
}

void Session::edit(Attempt& attempt, SeatId seat, const Json& request) const {
    const bool byScript = seat == SeatId::None;
    Transaction transaction(attempt.table, attempt.chance, &attempt.record);
    Event event = applyEdit(request, byScript ? "A script" : module_->seats[seat].name,
                            sight(attempt.table, {sdk::audienceOf(seat), byScript}), transaction);
    if (attempt.state) {
        event.style = Event::Style::Override;
        rules_->resume(attempt.table, *attempt.state);
    }
    attempt.record.events.push_back(std::move(event));
}

std::variant<int, const char*> Session::undoable(SeatId seat) const {
    const std::string& id = module_->seats[seat].id;
    const Entry* entry = &journal_.at(journal_.head());
    const auto passedOver = [&] {
        return entry->kind == Entry::undo || entry->kind == Entry::seat ||
               (entry->declines && !entry->barrier && entry->author != id);
    };
    while (entry->number > 1 && passedOver())
        entry = &journal_.at(entry->parent);
    if (entry->number == 1)
        return "There is nothing to undo.";
    if (entry->barrier)
        return "That cannot be undone: a die has been rolled or a secret shown.";
    if (entry->author != id)
        return "That cannot be undone: another seat has decided since.";
    return entry->number;
}

void Session::undo(Attempt& attempt, SeatId seat) const {
    const auto target = undoable(seat);
    if (const auto* reason = std::get_if<const char*>(&target))
        throw Error("{}", *reason);
    const Entry& undone = journal_.at(std::get<int>(target));
    const Entry& restored = journal_.at(undone.parent);
    attempt.entry.parent = restored.number;
    attempt.table = journal_.tableAt(restored.number, freshTable());
    if (rules_)
        attempt.state = rules_->load(attempt.table, restored.state).value_or(rules_->newState());
    attempt.note("{} took back {}.",
                 {{module_->seats[seat].name}, {undone.kind == Entry::edit ? "an edit" : "an action"}});
}

void Session::takeSeat(Attempt& attempt, SeatId seat, const Json& request) const {
    const std::string player = textField(request, "player");
    checkPlayerName(player);
    attempt.record.events.push_back(seatTaken(*module_, player, module_->seats[seat]));
}

void Session::commit(Attempt& attempt) {
    Entry& entry = attempt.entry;
    std::vector<std::string> events;
    events.reserve(attempt.record.events.size());
    for (const Event& event : attempt.record.events)
        events.push_back(dumpJson(eventToJson(event, *module_)));
    entry.events = jsonList(events);
    entry.changes = jsonList(attempt.record.changes);
    entry.answers = jsonList(attempt.record.answers);
    // A manual table carries the private state along, for the day the plugin is back.
    if (attempt.state)
        entry.state = rules_->save(attempt.table, *attempt.state);
    else if (entry.parent > 0)
        entry.state = journal_.at(entry.parent).state;

    journal_.append(std::move(entry), attempt.table);
    table_ = std::move(attempt.table);
    state_ = std::move(attempt.state);
    given_ = std::move(attempt.chance.given);
    remember(journal_.at(journal_.head()));
}

void Session::remember(const Entry& entry) {
    ++decisions_[entry.author];
    latestEntries_[entry.author] = entry.number;
    const Json intent = parseJson(entry.intent);
    if (hasField(intent, "id"))
        identifiedRequests_[entry.intent] = entry.number;
    if (entry.kind == Entry::seat)
        players_[journal_.tableAt(entry.number, freshTable())
                     .firstSeatOf(module_->seats.require(entry.author))] = textField(intent, "player");
    if (entry.kind == Entry::start)
        for (const SeatId seat : module_->seats.keys())
            players_[seat] = textField(field(intent, "players"), module_->seats[seat].id.c_str(),
                                       module_->seats[seat].name);
}

Table Session::freshTable() const {
    std::vector<OptionId> options;
    for (const std::string& option : journal_.header().options)
        options.push_back(module_->options.require(option));
    return {module_, module_->scenarios.require(journal_.header().scenario), options};
}

} // namespace sandtable
