#pragma once

#include "game.hpp"
#include "sandtable/procedure.hpp"
#include "verbs.hpp"

namespace ww {

/// Completed in procedures.hpp, once every procedure is declared.
struct Next;

using sdk::again;
using sdk::ask;
using sdk::become;
using sdk::call;
using sdk::done;
using sdk::supersede;

[[noreturn]] inline void neverOffered() {
    throw std::logic_error("a procedure was given an action that it never offers");
}

/// For a procedure that contests a space: cut short, it lets the standing checks there go ahead.
inline void releaseSpace(Game& game) {
    game.phase().contested = PlaceId::None;
}

/// Whether a procedure would offer no action, one, or more: for telling a real choice from a forced one.
template <class Procedure>
Offers tally(const Procedure& procedure, const Game& game) {
    Offers offers(2);
    procedure.offer(game, offers);
    return offers;
}

} // namespace ww
