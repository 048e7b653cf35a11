#pragma once

#include "facts/event_list.hpp"
#include "verbs.hpp"

// When each thing may be done, in words that are true in any position.
namespace ww {

Refusal whenOpen(Verb verb);
/// When a response is played, and on what conditions (5.56).
const char* momentOf(Event event);

} // namespace ww
