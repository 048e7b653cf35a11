#include "game/session.hpp"

#include "attempt.hpp"
#include "edition.hpp"
#include "game/computer.hpp"
#include "game/corrections.hpp"
#include "game/installed_module.hpp"
#include "module/loader.hpp"
#include "request.hpp"
#include "sodium.hpp"

namespace sandtable {
namespace {

std::string jsonList(const std::vector<std::string>& members) {
    return '[' + joinWords(members, ",") + ']';
}

void writeDown(Attempt& attempt) {
    std::vector<std::string> events;
    events.reserve(attempt.record.events.size() + attempt.preview.size());
    for (const Event& event : attempt.record.events)
        events.push_back(dumpJson(eventToJson(event, attempt.module())));
    for (const Event& event : attempt.preview) {
        Json json = eventToJson(event, attempt.module());
        json["preview"] = true;
        events.push_back(dumpJson(json));
    }
    std::vector<std::string> answers;
    answers.reserve(attempt.record.answers.size());
    for (const Answer& answer : attempt.record.answers)
        answers.push_back(dumpJson(answerToJson(answer, attempt.module())));

    Entry& entry = attempt.entry;
    entry.intent = dumpJson(attempt.intent);
    parseJson(entry.intent); // what could not be read again must never reach the file
    entry.events = jsonList(events);
    entry.answers = jsonList(answers);
    entry.changes = jsonList(attempt.record.changes);
    // A manual table carries the private state along, for the day the plugin is back.
    if (const auto& state = attempt.position.state)
        entry.state = attempt.rules().save(attempt.position.table, *state);
    else if (entry.parent > 0)
        entry.state = attempt.journal().at(entry.parent).state;
}

vassal::Conversion conversionFor(const NewGame& request) {
    return {vassal::Conversion::Scope::OneGame, request.scenario, request.vassalSave, request.boards,
            request.defaultBoards};
}

} // namespace

Session::Session(Library library, Journal journal, const Edition& first)
    : library_(std::move(library)),
      journal_(std::move(journal)),
      position_{std::make_shared<const Edition>(first), freshTable(first.module)} {
    ledger_.pluginVersion = journal_.header().pluginVersion;
}

Session Session::create(const Library& library, const NewGame& request) {
    const std::filesystem::path location = library.locate(request.module);
    const auto module = loadModule(library.filesOf(request.module, conversionFor(request)));
    if ((!request.vassalSave.empty() || !request.boards.empty()) && !vassal::isModule(location))
        throw Error("{} is not a VASSAL module.", location.string());
    const std::string id = randomToken();
    const auto [rules, excuse] = library.rulesIfInstalled(module, {id, request.file});
    for (const auto& [seat, player] : request.players) {
        module->seats.require(seat);
        checkPlayerName(player);
    }
    for (const auto& [seat, level] : request.computers) {
        module->seats.require(seat);
        if (const char* refusal = whyNoComputer(rules.get()))
            throw Error("{}", refusal);
    }

    const Scenario& scenario =
        module->scenarios[request.scenario.empty() ? ScenarioId{0}
                                                   : module->scenarios.require(request.scenario)];
    GameHeader header{id,
                      request.seed ? hashOf({std::to_string(*request.seed)}) : randomToken(),
                      scenario.id,
                      request.options,
                      request.seed,
                      location.string(),
                      rules ? rules->version() : "",
                      module->sources};
    Session session(library, Journal(std::move(header), request.file), {1, module, rules, excuse});
    session.given_ = request.given;
    Json intent{{"players", request.players}};
    if (scenario.sandbox) {
        intent["mode"] = idOf(Mode::Assisted);
        intent["players"] = onePlannerIn(*module);
    }
    if (!request.lesson.empty())
        intent["lesson"] = request.lesson;
    Attempt attempt = session.prepare(SeatId::None, std::move(intent));
    session.commit(attempt);
    for (const auto& [seat, level] : request.computers)
        session.submit(module->seats.require(seat), {{"op", Entry::computer}, {"level", idOf(level)}});
    return session;
}

Session Session::open(const Library& library, const std::filesystem::path& file) {
    Journal journal = Journal::open(file);
    try {
        return from(library, std::move(journal));
    } catch (const Error& error) {
        throw Error("{} holds a game that cannot be read. {}", file.string(), error.what());
    }
}

Session Session::from(const Library& library, Journal journal) {
    const Edition first = editionFrom(library, journal, journal.header().moduleSources, 1);
    Session session(library, std::move(journal), first);
    for (const Entry& entry : session.journal_.entries())
        session.remember(entry);
    session.position_ = session.positionAt(session.journal_.head());
    session.moduleNews_ = summaryOf(compareWithInstalled(session));
    return session;
}

Session Session::copyInMemory() const {
    Session copy(library_, journal_.copyInMemory(), *position_.edition);
    copy.position_ = position_;
    copy.ledger_ = ledger_;
    copy.editions_ = editions_;
    return copy;
}

void Session::takeIn(std::span<const Entry> sealed) {
    journal_.extend(sealed);
    for (const Entry& entry : sealed)
        remember(entry);
    position_ = positionAt(journal_.head());
}

void Session::commit(Attempt& attempt) {
    writeDown(attempt);
    journal_.append(std::move(attempt.entry), attempt.position.table);
    if (position_.edition != attempt.position.edition)
        moduleNews_.clear();
    position_ = std::move(attempt.position);
    given_ = std::move(attempt.chance.given);
    remember(journal_.at(journal_.head()), position_.edition);
}

void Session::remember(const Entry& entry, std::shared_ptr<const Edition> edition) {
    const Json intent = parseJson(entry.intent);
    if (!edition && entry.kind == Entry::update)
        edition =
            std::make_shared<const Edition>(editionFrom(library_, journal_, sourcesIn(intent), entry.number));
    else if (!edition)
        edition =
            entry.parent > 0 ? editions_.at(static_cast<std::size_t>(entry.parent - 1)) : position_.edition;
    const Module& module = *editions_.emplace_back(std::move(edition))->module;
    ledger_.note(entry, intent, module,
                 entry.is({Entry::seat, Entry::computer})
                     ? tableAt(entry.number).firstSeatOf(module.seats.require(entry.author))
                     : SeatId::None);
}

Position Session::positionAt(int entry) const {
    journal_.require(entry);
    Position position{editions_.at(static_cast<std::size_t>(entry - 1)), tableAt(entry)};
    if (const auto& rules = position.edition->rules) {
        position.state = rules->load(position.table, journal_.at(entry).state);
        position.procedureLost = !position.state;
        if (position.procedureLost)
            position.state = rules->newState();
    }
    return position;
}

Table Session::tableAt(int entry) const {
    return journal_.tableAt(entry, freshTable(editions_.at(static_cast<std::size_t>(entry - 1))->module));
}

const std::vector<ModuleFiles>& Session::picturesAtHand(bool afresh) const {
    if (afresh || pictures_.empty())
        pictures_ = installedCopies(*this);
    return pictures_;
}

const Entry* Session::pausedAction() const {
    const Entry& last = journal_.playAt(journal_.head());
    return last.kind == Entry::ask ? &last : nullptr;
}

bool Session::rulesAreAsking() const {
    if (!position_.state || mode() == Mode::Manual)
        return false;
    return mode() == Mode::Enforced || rules()->hasMenus() || rules()->hasOrders() ||
           rules()->status(table(), *position_.state).at_rest == 0;
}

Audience Session::awaited() const {
    if (const auto& motion = ledger_.company.motion)
        return motion->awaited;
    if (table().result() || !position_.state || !rulesAreAsking() || rules()->hasMenus())
        return 0;
    if (const Entry* paused = pausedAction())
        for (const Answer& die : parseAnswers(paused->answers, module()))
            if (die.awaited())
                return sdk::audienceOf(die.seat != SeatId::None ? die.seat
                                                                : module().seats.find(paused->author));
    return rules()->status(table(), *position_.state).acting;
}

Audience Session::inPlay() const {
    const Audience seats = (Audience{1} << module().seats.size()) - 1;
    return position_.state ? seats & rules()->inPlay(table(), *position_.state) : seats;
}

std::optional<Level> Session::computerIn(SeatId seat) const {
    const auto found = ledger_.computers.find(table().firstSeatOf(seat));
    return found != ledger_.computers.end() ? std::optional(found->second) : std::nullopt;
}

SeatId Session::awaitedComputer() const {
    if (ledger_.computers.empty() || ledger_.company.motion)
        return SeatId::None;
    const std::vector<SeatId> seats = seatsIn(awaited(), module());
    const auto found =
        std::ranges::find_if(seats, [this](SeatId seat) { return computerIn(seat).has_value(); });
    return found != seats.end() ? *found : SeatId::None;
}

Table Session::freshTable(std::shared_ptr<const Module> module) const {
    std::vector<OptionId> options;
    for (const std::string& option : journal_.header().options)
        options.push_back(module->options.require(option));
    const ScenarioId scenario = module->scenarios.require(journal_.header().scenario);
    return {std::move(module), scenario, options};
}

} // namespace sandtable
