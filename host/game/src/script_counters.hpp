#pragma once

#include "script_expectations.hpp"

// What a script needs for counters that are made in play, whose ids it cannot foresee.
namespace sandtable {

/// With the id of the topmost such piece for each word of the form TYPE@PLACE. Throws Error if there is none.
Words withPiecesNamed(const Table& table, Words words);

/// The edit for a "give", "split" or "merge" statement. Throws Error.
std::optional<Json> counterEditFor(const Module& module, const std::string& keyword, const Words& words);

} // namespace sandtable
