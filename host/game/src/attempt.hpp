#pragma once

#include "game/session.hpp"
#include "table/json_values.hpp"

namespace sandtable {

/// The next entry, worked out on copies so that it can be dropped.
struct Attempt {
    Attempt(const Session& game, SeatId seat, Json request);

    const Session* session;
    SeatId author; ///< None for the opening, and for a script's edit
    Json intent;
    Position position;
    Chance chance;
    Record record;
    std::vector<Event> preview; ///< what a paused action has logged so far
    bool takesSecret = false;   ///< by hand, out of another seat's keeping
    Entry entry;

    const Module& module() const { return position.table.module(); }
    const Journal& journal() const { return session->journal(); }
    const Ledger& ledger() const { return session->ledger(); }
    Event::Term who() const {
        const char* nobody = ledger().lesson.empty() ? "A script" : "The lesson";
        return {author == SeatId::None ? nobody : module().seats[author].name};
    }
    Transaction transaction() { return {position.table, chance, &record}; }

    // Each throws Error at a table with no plugin.
    const Rules& rules() const;
    RulesState& state();

    /// Goes on from another position than the present one.
    void goTo(int number);
    /// Has the rules ask what they must, if the position was last played on without them.
    void takeStockIfNeeded();
    /// The same for an entry that has gone back, perhaps into the middle of play by hand.
    void resumeIfEnforced();

    void note(const char* pattern, std::vector<Event::Term> terms) {
        record.events.push_back({pattern, std::move(terms), Event::Style::Note});
    }
    void overrule(Event event) {
        event.style = Event::Style::Override;
        record.events.push_back(std::move(event));
    }
    /// An override while rules that govern it are enforced, and plain play otherwise.
    void byHand(Event event, bool governed = true);
    /// Records who sits in these seats, since the ledger keeps things by player.
    void notePlayersIn(Audience seats);
    /// Adds the note of a request, if it has one.
    void quoteNote(const Json& request, SeatId by);
};

} // namespace sandtable
