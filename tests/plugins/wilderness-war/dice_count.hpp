#pragma once

#include "support/playthrough.hpp"

namespace sandtable::test {

/// Plays a forecast's action through the session for every fall of the dice, with the choices that its notes
/// assume, and expects each outcome as often as the forecast says. It leaves the position as it was.
void expectCountOverTheDice(Session& game, const Json& forecast);

} // namespace sandtable::test
