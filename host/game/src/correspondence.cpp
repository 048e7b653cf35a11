#include "game/wording.hpp"
#include "request.hpp"
#include "requests.hpp"
#include "table/edit.hpp"

namespace sandtable {
namespace {

/// The request's "seats", with the players in them noted for the ledger.
Audience namePlayers(Attempt& attempt) {
    const Audience seats = seatsField(attempt.intent, "seats", attempt.module());
    attempt.notePlayersIn(seats);
    return seats;
}

} // namespace

void requests::say(Attempt& attempt) {
    const std::string text = remarkField(attempt.intent, "text");
    if (splitWords(text).empty())
        throw Error("There is no \"text\" to say.");
    const Audience hearers = seatsField(attempt.intent, "to", attempt.module());
    if (hearers == 0)
        return attempt.note("{} says: {}", {attempt.who(), {text}});
    attempt.note("{} says to {} alone: {}", {attempt.who(), {seatNames(attempt.module(), hearers)}, {text}});
    attempt.record.events.back().audience = hearers | sdk::audienceOf(attempt.author);
}

void requests::jot(Attempt& attempt) {
    if (attempt.author == SeatId::None)
        throw Error("Private notes belong to one seat.");
    notesIn(attempt.intent);
    attempt.entry.kind = Entry::jot;
    attempt.intent["seats"] = {attempt.entry.author};
    namePlayers(attempt);
    attempt.note("{} wrote a private note.", {attempt.who()});
}

void requests::arrive(Attempt& attempt) {
    attempt.note("{} has joined.", {attempt.who()});
}

void requests::invite(Attempt& attempt) {
    textField(attempt.intent, "token_hash");
    const Audience seats = namePlayers(attempt);
    const bool again = std::ranges::any_of(attempt.ledger().company.invitations, [&](const auto& invitation) {
        return seats == 0 ? invitation.first == SeatId::None
                          : Viewer{playersIn(seats, attempt.position.table)}.holds(invitation.first);
    });
    attempt.note(again ? "The host made a new link for {}. The old one no longer works."
                       : "The host made a link for {}.",
                 {{seats == 0 ? "spectators" : seatNames(attempt.module(), seats)}});
}

void requests::send(Attempt& attempt) {
    if (flagField(attempt.intent, "withdraw"))
        return attempt.note("{} took the turn file back, to play on.", {attempt.who()});
    namePlayers(attempt);
    attempt.note("{} sent a turn file.", {attempt.who()});
}

} // namespace sandtable
