#include "consent.hpp"
#include "instructions.hpp"
#include "performance.hpp"
#include "request.hpp"
#include "requests.hpp"

// From a request to its entry.
namespace sandtable {
namespace {

const std::map<std::string, void (*)(Attempt&)>& handlers() {
    static const std::map<std::string, void (*)(Attempt&)> all{
        {Entry::act, requests::act},           {Entry::call, requests::call},
        {Entry::skip, requests::skip},         {Entry::answer, requests::answer},
        {Entry::amend, requests::amend},       {Entry::revisit, requests::revisit},
        {Entry::edit, requests::edit},         {Entry::abandon, requests::abandon},
        {Entry::roll, requests::roll},         {Entry::undo, requests::undo},
        {Entry::rewind, requests::rewind},     {Entry::branch, requests::branch},
        {Entry::comeBack, requests::comeBack}, {Entry::comment, requests::comment},
        {Entry::seat, requests::seat},         {Entry::mode, requests::mode},
        {Entry::dice, requests::dice},         {Entry::accept, requests::accept},
        {Entry::resign, requests::resign},     {Entry::agree, requests::agree},
        {Entry::update, requests::update},     {Entry::point, requests::point},
        {Entry::consent, requests::consent},   {Entry::trust, requests::trust},
        {Entry::referee, requests::referee},   {Entry::say, requests::say},
        {Entry::arrive, requests::arrive},     {Entry::instruct, requests::instruct},
        {Entry::invite, requests::invite},     {Entry::send, requests::send},
        {Entry::computer, requests::computer}};
    return all;
}

/// Any other play ends an action that was waiting for a die. The dice that it had must not vanish unseen.
void callOff(const Entry& paused, Attempt& attempt) {
    std::vector<std::string> dice;
    for (const Answer& answer : parseAnswers(paused.answers, attempt.module()))
        if (answer.rolled())
            dice.push_back(answer.audience == ST_EVERYONE ? answer.nameOf(answer.value.value_or(0)) : "?");
    if (!paused.barrier)
        attempt.note("The action that was waiting for a die is called off.", {});
    else
        attempt.overrule({dice.empty() ? "{} called off an action that had already drawn or shown something."
                                       : "{} called off an action whose dice had shown: {}.",
                          {attempt.who(), {joinWords(dice, ", ")}}});
}

bool stillStands(const Journal& journal, int entry) {
    if (entry < 1 || entry > journal.head())
        return false;
    const int play = journal.playAt(entry).number;
    return journal.commonAncestor(play, journal.head()) == play;
}

/// Orders that arrive late must not be taken for those of the next turn.
bool isResolvedSince(const Session& session, int entry) {
    const Journal& journal = session.journal();
    return session.rules() != nullptr && session.rules()->hasOrders() &&
           std::ranges::any_of(journal.lineage(journal.head(), entry), [&](int later) {
               return journal.at(later).isPlay() && journal.at(later).barrier;
           });
}

void checkSeen(const Session& session, int seen) {
    if (!stillStands(session.journal(), seen))
        throw Error("That request is out of date: the play that it answers has been taken back.");
    if (isResolvedSince(session, seen))
        throw Error("That came too late: the orders have been resolved since.");
}

bool mustGoBack(const Refused& refused, const Json& intent) {
    return refused.way() == Refused::Way::Revisit && flagField(intent, "anyway");
}

} // namespace

bool Session::changesTheGame(const std::string& op) {
    return handlers().contains(op);
}

int Session::submit(SeatId author, const Json& request, Consent consent) {
    Json intent = intentOf(request);
    if (const std::optional<int> repeated =
            ledger_.repeats(author == SeatId::None ? "" : module().seats[author].id, intent))
        return *repeated;
    checkSpelling(request);
    if (const int seen = integerField(request, "seen", 0); seen != 0)
        checkSeen(*this, seen);
    carryOut(author, std::move(intent), consent);
    const int made = journal_.head();
    followUp();
    return made;
}

void Session::followUp() {
    // Two instructions may undo each other for ever.
    constexpr int mostInARow = 100;
    try {
        carryOutMotion();
        for (int taken = 0; taken < mostInARow; ++taken) {
            const auto due = instructedAction(*this);
            if (!due)
                return;
            carryOut(due->first, due->second, Consent::Assumed);
        }
    } catch (const Error&) {
        return; // the request that led here stands, and the players can go on by hand
    }
}

void Session::carryOutMotion() {
    const auto& motion = ledger_.company.motion;
    if (!motion || !motion->carried)
        return;
    const Entry& asked = journal_.at(motion->entry);
    Json intent = agreedRequest(asked);
    intent["consented"] = motion->entry;
    const SeatId proposer = module().seats.require(asked.author);
    try {
        carryOut(proposer, std::move(intent), Consent::Assumed);
    } catch (const Error&) {
        // A piece that was picked at random may not be the one that the rehearsal took.
        if (motion)
            carryOut(proposer, {{"op", Entry::consent}, {"motion", motion->entry}, {"decline", true}},
                     Consent::Assumed);
    }
}

void Session::carryOut(SeatId author, Json intent, Consent consent) {
    if (rules() != nullptr && rules()->version() != ledger_.pluginVersion)
        intent["plugin_version"] = rules()->version();
    const bool asks = consent == Consent::Asked && mustAsk(*this, author, intent);
    try {
        Attempt attempt = prepare(author, intent);
        if (!asks || !needsConsent(attempt))
            return commit(attempt);
    } catch (const Refused& refused) {
        if (!mustGoBack(refused, intent))
            throw;
        if (!asks) {
            Attempt revisit = rehearseRevisit(author, intent).first;
            commit(revisit);
            Attempt action = prepare(author, intent);
            return commit(action);
        }
    }
    intent["asks"] = true;
    Attempt motion = prepare(author, intent);
    commit(motion);
}

/// The way back, and the action after it: the first is kept only if the second can follow.
std::pair<Attempt, Attempt> Session::rehearseRevisit(SeatId author, Json action) const {
    Json back{{"op", Entry::revisit}, {"verb", action["verb"]}, {"target", action["target"]}};
    if (hasField(action, "consented"))
        back["consented"] = action["consented"];
    Attempt revisit = prepareDeed(author, std::move(back));
    Attempt rehearsal(*this, author, action);
    rehearsal.position = revisit.position;
    action["seat"] = rehearsal.entry.author;
    perform(rehearsal, action);
    return {std::move(revisit), std::move(rehearsal)};
}

Attempt Session::prepare(SeatId author, Json intent, Answers recorded) const {
    if (hasField(intent, "asks"))
        return prepareMotion(author, std::move(intent));
    Attempt attempt = prepareDeed(author, std::move(intent), std::move(recorded));
    if (hasField(attempt.intent, "standing"))
        noteInstruction(attempt);
    noteFateOfMotion(attempt);
    return attempt;
}

Attempt Session::prepareMotion(SeatId author, Json intent) const {
    Attempt motion(*this, author, intent);
    intent.erase("asks");
    try {
        makeMotion(motion, {prepareDeed(author, intent)});
    } catch (const Refused& refused) {
        if (!mustGoBack(refused, intent))
            throw;
        const auto [revisit, action] = rehearseRevisit(author, intent);
        makeMotion(motion, {action, revisit});
    }
    return motion;
}

Attempt Session::prepareDeed(SeatId author, Json intent, Answers recorded) const {
    Attempt attempt(*this, author, std::move(intent));
    attempt.chance.given = given_;
    attempt.chance.recorded = std::move(recorded);
    Entry& entry = attempt.entry;
    if (journal_.head() == 0) {
        requests::start(attempt);
        return attempt;
    }

    const auto handler = handlers().find(entry.kind);
    if (handler == handlers().end())
        throw Error("There is no op \"{}\".", entry.kind);
    if (author == SeatId::None && !entry.is({Entry::edit, Entry::comment, Entry::invite}))
        throw Error("\"seat\" is missing.");
    handler->second(attempt);
    if (!entry.isPerformance()) {
        attempt.quoteNote(attempt.intent, author);
        if (const Entry* paused = pausedAction(); paused != nullptr && entry.isPlay())
            callOff(*paused, attempt);
    }
    // Other seats can undo past a decline, so for one it matters what anyone was shown.
    const Audience mayUndo = entry.declines ? ST_EVERYONE : sdk::audienceOf(author);
    entry.barrier |= attempt.record.usedChance || (attempt.record.shownSecrets & mayUndo) != 0;
    return attempt;
}

} // namespace sandtable
