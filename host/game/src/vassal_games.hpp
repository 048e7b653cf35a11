#pragma once

#include "game/session.hpp"

namespace sandtable {

/// Begins a game at the position of `wanted.vassalSave`, and plays each step of a log as an entry. With no
/// module named, it looks beside the save and among the user's modules. Throws Error.
Session continueVassalGame(const Library& library, NewGame wanted, const std::vector<std::string>& also);

/// Reads a request's "boards": for each map, rows of boards. Throws Error.
vassal::BoardChoices boardChoicesIn(const Json& request);

/// For each map of a VASSAL module whose boards are the players' to choose: `map`, `boards` and `several`.
Json boardsOnOffer(const std::filesystem::path& module);

} // namespace sandtable
