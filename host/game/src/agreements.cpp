#include "game/computer.hpp"
#include "game/history.hpp"
#include "game/wording.hpp"
#include "request.hpp"
#include "requests.hpp"

#include <bit>

namespace sandtable {
namespace {

/// The seats in play that have not resigned, on the present line of play and since any result was taken away.
Audience stillPlaying(const Attempt& attempt) {
    if (attempt.position.table.result())
        throw Error("The game is over.");
    const Module& module = attempt.module();
    Audience seats = attempt.session->inPlay();
    for (const int number : attempt.journal().lineage(attempt.journal().head())) {
        const Entry& entry = attempt.journal().at(number);
        if (entry.kind == Entry::edit && textField(parseJson(entry.intent), "edit") == "reopen")
            break;
        if (entry.kind == Entry::resign)
            seats &= ~sdk::audienceOf(module.seats.find(entry.author));
    }
    return seats;
}

void finish(Attempt& attempt, SeatId winner, const std::string& text) {
    attempt.transaction().apply(change::Finish{winner, text});
    attempt.record.events.push_back({"{}", {{text}}, Event::Style::Heading});
    attempt.entry.barrier = true;
}

std::string outcome(const Module& module, SeatId winner) {
    return winner == SeatId::None ? "a draw" : "a win for " + module.seats[winner].name;
}

} // namespace

Event seatTaken(const Module& module, const std::string& player, const Seat& seat) {
    // A player who gave no name goes by that of his first seat.
    const bool unnamed = std::ranges::count(module.seats, player, &Seat::name) > 0;
    return {unnamed ? "The player who began as {} now plays {}." : "{} now plays {}.",
            {{player}, {seat.name}},
            Event::Style::Note};
}

void requests::seat(Attempt& attempt) {
    const Module& module = attempt.module();
    const std::string player = textField(attempt.intent, "player");
    checkPlayerName(player);
    Event& taken =
        attempt.record.events.emplace_back(seatTaken(module, player, module.seats[attempt.author]));
    // With two seats he sees the secrets of both.
    const bool hasSecrets = std::ranges::any_of(
        module.places, [](const Place& place) { return place.seenBy != ST_EVERYONE && place.seenBy != 0; });
    for (const SeatId other : module.seats.keys())
        if (hasSecrets && other != attempt.author &&
            attempt.session->playerIn(attempt.position.table, other) == player)
            taken.style = Event::Style::Override;
}

void requests::computer(Attempt& attempt) {
    if (flagField(attempt.intent, "withdraw")) {
        if (!attempt.session->computerIn(attempt.author))
            throw Error("The computer is not playing {}.", attempt.who().text);
        return attempt.note("The computer hands back {}.", {attempt.who()});
    }
    if (const char* excuse = whyNoComputer(attempt.session->rules()))
        throw Error("{}", excuse);
    attempt.note("The computer plays {}, at the {} level.", {attempt.who(), {idOf(levelIn(attempt.intent))}});
}

void requests::mode(Attempt& attempt) {
    const Mode wanted = modeNamed(textField(attempt.intent, "mode"));
    if (wanted == attempt.session->mode())
        throw Error("The mode is already {}.", nameFromId(idOf(wanted)));
    if (attempt.session->rules() == nullptr)
        throw Error("With no rules plugin, the only mode is Manual.");
    Event event{"{} switched to {} mode.", {attempt.who(), {nameFromId(idOf(wanted))}}, Event::Style::Note};
    if (wanted != Mode::Enforced)
        return attempt.overrule(std::move(event));
    attempt.record.events.push_back(std::move(event));
    if (playedByHand(*attempt.session, attempt.entry.parent)) {
        attempt.entry.kind = Entry::resume;
        attempt.takeStockIfNeeded();
    }
}

void requests::dice(Attempt& attempt) {
    field(attempt.intent, "real");
    attempt.note(flagField(attempt.intent, "real") ? "{} will roll real dice, and type them in."
                                                   : "{} will have the computer roll the dice.",
                 {attempt.who()});
}

void requests::accept(Attempt& attempt) {
    const std::string key = textField(attempt.intent, "finding");
    const bool withdrawn = flagField(attempt.intent, "withdraw");
    for (Event finding : attempt.rules().findings(attempt.position.table, attempt.state())) {
        if (keyOf(finding) != key || !Viewer::of(attempt.author).sees(finding.audience))
            continue;
        if (attempt.ledger().acceptedFindings.contains(key) != withdrawn)
            throw Error("That finding is {} accepted.", withdrawn ? "not" : "already");
        finding.pattern.insert(0, withdrawn ? "{} no longer accepts: " : "{} accepted: ");
        finding.terms.insert(finding.terms.begin(), attempt.who());
        finding.style = withdrawn ? Event::Style::Note : Event::Style::Override;
        return attempt.record.events.push_back(std::move(finding));
    }
    throw Error("There is no finding \"{}\" in this position.", key);
}

void requests::resign(Attempt& attempt) {
    const Audience playing = stillPlaying(attempt);
    if (!Viewer{playing}.holds(attempt.author))
        throw Error("That seat has already resigned, or is not in the game.");
    const Audience left = playing & ~sdk::audienceOf(attempt.author);
    const std::string who = attempt.who().text;
    attempt.entry.barrier = true;
    if (std::popcount(left) > 1) {
        attempt.note("{} resigned. The others play on.", {{who}});
        if (attempt.position.state && attempt.rules().hasOrders()) {
            Transaction transaction = attempt.transaction();
            attempt.rules().withdraw(transaction, attempt.state(), attempt.author);
        }
        return;
    }
    const SeatId winner = left == 0 ? SeatId::None : SeatId{std::countr_zero(left)};
    finish(attempt, winner,
           left == 0 ? who + " resigned."
                     : fmt::format("{} resigned: {}.", who, outcome(attempt.module(), winner)));
}

void requests::agree(Attempt& attempt) {
    const Audience playing = stillPlaying(attempt);
    const auto& standing = attempt.ledger().proposal;
    const Module& module = attempt.module();
    if (flagField(attempt.intent, "decline")) {
        if (!standing)
            throw Error("No result has been proposed.");
        attempt.entry.kind = Entry::propose;
        return attempt.note("{} declined {}.", {attempt.who(), {outcome(module, standing->winner)}});
    }
    const SeatId winner = optionalSeatField(attempt.intent, "winner", module);
    const Audience others = standing && standing->winner == winner ? standing->agreed : 0;
    if ((playing & ~(others | sdk::audienceOf(attempt.author))) == 0)
        return finish(attempt, winner, fmt::format("The players agreed on {}.", outcome(module, winner)));
    attempt.entry.kind = Entry::propose;
    attempt.note(others != 0 ? "{} agreed to {}." : "{} proposed {}.",
                 {attempt.who(), {outcome(module, winner)}});
}

} // namespace sandtable
