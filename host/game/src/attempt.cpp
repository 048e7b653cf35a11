#include "attempt.hpp"

#include "game/history.hpp"
#include "request.hpp"

namespace sandtable {
namespace {

constexpr auto noRules = "This is a manual table, with no rules to act under. Move the pieces by hand.";

} // namespace

Attempt::Attempt(const Session& game, SeatId seat, Json request)
    : session(&game), author(seat), intent(std::move(request)), position(game.position()) {
    position.procedureLost = false;
    if (const auto seed = journal().header().seed)
        chance.random = Random(*seed, static_cast<std::uint64_t>(journal().head()));
    entry.parent = journal().head();
    entry.kind = textField(intent, "op", Entry::start);
    entry.author = author == SeatId::None ? "" : module().seats[author].id;
}

const Rules& Attempt::rules() const {
    if (!position.edition->rules)
        throw Error("{}", noRules);
    return *position.edition->rules;
}

RulesState& Attempt::state() {
    if (!position.state)
        throw Error("{}", noRules);
    return *position.state;
}

void Attempt::goTo(int number) {
    position = session->positionAt(number);
    entry.parent = number;
}

void Attempt::byHand(Event event, bool governed) {
    if (author == SeatId::None && !ledger().lesson.empty())
        event.style = Event::Style::Note; // a lesson's set-up overrules nobody
    else if (session->mode() == Mode::Enforced && governed)
        event.style = Event::Style::Override;
    else
        event.deed = Event::Deed::ByHand;
    record.events.push_back(std::move(event));
}

void Attempt::takeStockIfNeeded() {
    if (!position.state || !playedByHand(*session, entry.parent))
        return;
    if (rules().status(position.table, state()).at_rest == 0)
        if (const auto prompt = firstLine(rules().prompt(position.table, state(), SeatId::None), {}))
            note("The rules had been left waiting at: {}", {{prompt->text}});
    rules().takeStock(position.table, state());
}

void Attempt::resumeIfEnforced() {
    const Entry& last = entry.isPlay() ? entry : journal().playAt(entry.parent);
    if (session->mode() == Mode::Enforced && last.kind != Entry::ask)
        takeStockIfNeeded();
}

void Attempt::notePlayersIn(Audience seats) {
    intent["players"] = seatsToJson(playersIn(seats, position.table), module());
}

void Attempt::quoteNote(const Json& request, SeatId by) {
    if (const std::string text = remarkField(request, "note"); !text.empty())
        note("Note by {}: {}", {{by == SeatId::None ? "the script" : module().seats[by].name}, {text}});
}

} // namespace sandtable
