#include "consent.hpp"

#include "request.hpp"
#include "requests.hpp"

namespace sandtable {
namespace {

/// These change who must be asked, so a referee has no more say in them than the others.
bool concernsTheAsking(const Json& intent) {
    const std::string op = textField(intent, "op");
    return op == Entry::trust || op == Entry::referee;
}

Audience refereeIn(const Session& session) {
    return seatsOf(sdk::audienceOf(session.ledger().company.referee), session.table());
}

/// With those that share its link.
Audience seatsHeldWith(const Session& session, SeatId seat) {
    const auto& invitations = session.ledger().company.invitations;
    Audience players = sdk::audienceOf(session.table().firstSeatOf(seat));
    if (const auto own = invitations.find(session.table().firstSeatOf(seat)); own != invitations.end())
        for (const auto& [player, hash] : invitations)
            players |= hash == own->second ? sdk::audienceOf(player) : 0;
    return seatsOf(players, session.table());
}

/// A module may have more seats than the game has players.
Audience seatsThatHavePlayed(const Session& session) {
    Audience seats = 0;
    for (const auto& [author, decisions] : session.ledger().decisions)
        seats |= sdk::audienceOf(session.module().seats.find(author));
    return seats;
}

Audience seatsToAsk(const Session& session, SeatId author) {
    const Audience others = (session.inPlay() | refereeIn(session)) & ~seatsHeldWith(session, author);
    const Audience playing = others & seatsThatHavePlayed(session);
    return playing != 0 ? playing | (others & refereeIn(session)) : others;
}

bool isOutsideTheRules(const Event& event) {
    return event.style == Event::Style::Override || event.deed == Event::Deed::Rewind;
}

/// Without the names of pieces that its author cannot see yet: a rehearsal is no look at them.
Event proposed(Event event, const Attempt& motion) {
    const Table& table = motion.position.table;
    for (Event::Term& term : event.terms)
        if (const PieceId piece = table.findPiece(term.piece);
            piece != PieceId::None && !Viewer::of(motion.author).sees(table.audienceOf(piece)))
            term = {.seenBy = 0, .joined = term.joined};
    event.pattern.insert(0, "Proposed: ");
    event.style = Event::Style::Note;
    event.deed = Event::Deed::None;
    return event;
}

/// What is left to ask about when the rehearsal logged nothing that can be shown.
void tellOfTypedDice(Attempt& motion, const Attempt& rehearsal) {
    std::vector<std::string> faces;
    for (const Answer& answer : rehearsal.record.answers)
        if (answer.typed() && !answer.spare)
            faces.push_back(answer.audience == ST_EVERYONE ? answer.nameOf(answer.proposed) : "?");
    motion.note(faces.empty() ? "Proposed: {} takes the game back." : "Proposed: {} types in real dice: {}.",
                {motion.who(), {joinWords(faces, ", ")}});
}

/// It must come straight after the last consent, or after the revisit that it needed first.
bool wasAgreedTo(const Attempt& attempt) {
    const Journal& journal = attempt.journal();
    const int number = integerField(attempt.intent, "consented");
    const auto& motion = attempt.ledger().company.motion;
    const Entry& last = journal.at(journal.head());
    const bool carried = motion && motion->carried && motion->entry == number;
    const bool revisited =
        last.kind == Entry::revisit && integerField(parseJson(last.intent), "consented", 0) == number;
    if (!carried && !revisited)
        return false;
    const Json asked = agreedRequest(journal.at(number));
    const Json done = intentOf(attempt.intent);
    return journal.at(number).author == attempt.entry.author &&
           (done == asked || (attempt.entry.kind == Entry::revisit &&
                              done.value("verb", Json()) == asked.value("verb", Json())));
}

} // namespace

Json agreedRequest(const Entry& motion) {
    Json request = intentOf(parseJson(motion.intent));
    for (const char* spent : {"id", "decision", "once", "seen"})
        request.erase(spent);
    return request;
}

bool mustAsk(const Session& session, SeatId author, const Json& intent) {
    const bool asReferee = Viewer{refereeIn(session)}.holds(author) && !concernsTheAsking(intent);
    return !session.ledger().company.trusting && !asReferee && seatsToAsk(session, author) != 0;
}

bool needsConsent(const Attempt& deed) {
    const Entry& entry = deed.entry;
    const bool typesDice = hasField(deed.intent, "values") &&
                           !Viewer{deed.ledger().realDice}.holds(deed.author) &&
                           std::ranges::any_of(deed.record.answers, &Answer::typed);
    return std::ranges::any_of(deed.record.events, isOutsideTheRules) || deed.takesSecret ||
           entry.is({Entry::mode, Entry::resume, Entry::referee, Entry::rewind, Entry::comeBack}) ||
           (entry.kind == Entry::trust && !flagField(deed.intent, "withdraw")) ||
           (entry.kind == Entry::dice && flagField(deed.intent, "real")) || typesDice;
}

void makeMotion(Attempt& motion, const std::vector<Attempt>& rehearsals) {
    const Session& session = *motion.session;
    if (const auto& earlier = motion.ledger().company.motion) {
        if (motion.journal().at(earlier->entry).author != motion.entry.author)
            throw Error("Another proposal is waiting. It must be accepted or declined first.");
        motion.note("{} withdrew the last proposal.", {motion.who()});
    }
    motion.entry.kind = Entry::motion;
    motion.intent["awaits"] = seatsToJson(seatsToAsk(session, motion.author), motion.module());
    const std::size_t before = motion.record.events.size();
    for (const Attempt& rehearsal : rehearsals) {
        // What would come of a die or a secret is not to be known beforehand.
        const bool foreseeable =
            rehearsals.size() == 1 && !rehearsal.entry.barrier && rehearsal.record.shownSecrets == 0;
        for (const Event& event : rehearsal.record.events)
            if (isOutsideTheRules(event) || event.deed == Event::Deed::ByHand ||
                (foreseeable && event.style != Event::Style::Roll && !event.pattern.starts_with("Note by")))
                motion.record.events.push_back(proposed(event, motion));
    }
    if (motion.record.events.size() == before)
        tellOfTypedDice(motion, rehearsals.front());
    motion.quoteNote(motion.intent, motion.author);
}

void noteFateOfMotion(Attempt& attempt) {
    const auto& motion = attempt.ledger().company.motion;
    if (hasField(attempt.intent, "consented")) {
        if (!wasAgreedTo(attempt))
            throw Error("The other seats did not consent to this.");
    } else if (motion && Company::overtakes(attempt.entry, attempt.intent)) {
        attempt.note("Play has gone on, so the proposal lapses.", {});
    }
}

Json motionView(const Session& session, Viewer viewer) {
    const auto& motion = session.ledger().company.motion;
    if (!motion)
        return nullptr;
    const Entry& entry = session.journal().at(motion->entry);
    Json lines = Json::array();
    for (const Line& line : session.linesOf(entry, viewer))
        lines.push_back(lineToJson(line));
    return {{"entry", entry.number},
            {"seat", entry.author},
            {"lines", std::move(lines)},
            {"awaits", seatsToJson(motion->awaited, session.module())}};
}

void requests::consent(Attempt& attempt) {
    const Session& session = *attempt.session;
    const auto& motion = attempt.ledger().company.motion;
    if (!motion)
        throw Error("No proposal is waiting.");
    // The proposal may have been replaced while the answer was on its way.
    if (integerField(attempt.intent, "motion") != motion->entry)
        throw Error("That proposal has been replaced by the one of entry {}.", motion->entry);
    const Entry& asked = attempt.journal().at(motion->entry);
    const bool declines = flagField(attempt.intent, "decline");
    if (declines && motion->carried)
        return attempt.note("The proposal could not be carried out.", {});
    if (declines && asked.author == attempt.entry.author)
        return attempt.note("{} withdrew the proposal.", {attempt.who()});
    if (!Viewer{motion->awaited}.holds(attempt.author))
        throw Error("The proposal is not waiting for {}.", attempt.who().text);
    if (declines)
        return attempt.note("{} declined the proposal.", {attempt.who()});

    const Audience referee = concernsTheAsking(parseJson(asked.intent)) ? 0 : refereeIn(session);
    const Audience left = motion->awaited & ~seatsHeldWith(session, attempt.author);
    const bool carried =
        Viewer{referee}.holds(attempt.author) || (left & ~referee & seatsThatHavePlayed(session)) == 0;
    attempt.intent["awaits"] = seatsToJson(carried ? 0 : left, attempt.module());
    attempt.note("{} accepted the proposal.", {attempt.who()});
}

void requests::trust(Attempt& attempt) {
    const bool withdrawn = flagField(attempt.intent, "withdraw");
    if (withdrawn != attempt.ledger().company.trusting)
        throw Error("Overrides {} asked about already.", withdrawn ? "are" : "are not");
    attempt.note(withdrawn
                     ? "{} wants overrides, rewinds and changes of mode to be asked about again."
                     : "At the wish of {}, overrides, rewinds and changes of mode are made without asking.",
                 {attempt.who()});
}

void requests::referee(Attempt& attempt) {
    const Module& module = attempt.module();
    const SeatId seat = optionalSeatField(attempt.intent, "to", module);
    attempt.notePlayersIn(sdk::audienceOf(seat));
    if (seat == SeatId::None)
        return attempt.note("The game has no referee.", {});
    attempt.note("{} is the referee, who overrides without asking and can settle any proposal.",
                 {{module.seats[seat].name}});
}

} // namespace sandtable
