#pragma once

#include <cstdint>
#include <optional>
#include <utility>

// A procedure is a small copyable struct, one of the alternatives of the plugin's std::variant:
//
//     static constexpr auto name = "battle";         // stable, for saved games
//     void fields(Archive&);                         // what to save
//     Next run(Game&);                               // advance as far as possible without a decision
//     void returned(const Child&);                   // optional: read the result of a procedure it called
//     void skipped(Game&);                           // optional: tidy up if the players cut it short
//     static constexpr bool byHand = true;           // optional: play by the rules never leads to it
//
// and, if it ever returns ask():
//
//     SeatId actor(const Game&) const;
//     Message prompt(const Game&) const;
//     void offer(const Game&, Offers<Verb>&) const;
//     Next act(Game&, Action<Verb>);
//     std::optional<st_range> range(const Game&, Action<Verb>) const;  // only if a verb takes a number
//     static constexpr auto rangeRule = "14.7";      // only if the range is not by that verb's own rule
//
// and, for "do it anyway", if it likes:
//
//     bool fits(const Game&, Action<Verb>) const;    // narrows the definition's own `fits`
//     bool decidesNext(const Game&) const;           // run() would now ask, if there were a real choice
//     void heldUp();                                 // it waits there, unrun, because a player insists
//     void handOver(Game&, SeatId);                  // gives the decision itself to another seat
//
// An edit by hand can leave a decision with nothing to offer. The seat is then offered Verb::Continue, which
// calls run() again, so run() must look at the table afresh before it asks.

namespace sandtable::sdk {

enum class Flow : std::uint8_t { Ask, Again, Done, Call, Become, Supersede };

/// Wait for a decision.
constexpr Flow ask() {
    return Flow::Ask;
}
/// Run this procedure again.
constexpr Flow again() {
    return Flow::Again;
}
/// Go back to the caller.
constexpr Flow done() {
    return Flow::Done;
}

/// End an interruption, and drop what it interrupted.
constexpr Flow supersede() {
    return Flow::Supersede;
}

template <class Procedure>
struct Jump {
    Flow flow;
    Procedure procedure;
};

/// Run another procedure, and then this one again.
template <class Procedure>
Jump<Procedure> call(Procedure procedure) {
    return {Flow::Call, std::move(procedure)};
}
/// End by running another procedure.
template <class Procedure>
Jump<Procedure> become(Procedure procedure) {
    return {Flow::Become, std::move(procedure)};
}

/// What a procedure returns. Only the driver pushes and pops.
template <class AnyProcedure>
struct Transition {
    // NOLINTBEGIN(*-explicit-constructor): so that procedures can `return done()` or `return call(...)`
    Transition(Flow simple) : flow(simple) {}
    template <class Procedure>
    Transition(Jump<Procedure> jump) : flow(jump.flow), procedure(std::move(jump.procedure)) {}
    // NOLINTEND(*-explicit-constructor)

    Flow flow;
    std::optional<AnyProcedure> procedure;
};

} // namespace sandtable::sdk
