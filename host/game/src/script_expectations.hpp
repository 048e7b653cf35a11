#pragma once

#include "game/session.hpp"

namespace sandtable {

using Words = std::vector<std::string>;

/// The words before `keyword` and those after it. Throws an Error that shows `form` if either is missing.
std::pair<Words, Words> splitAt(const Words& words, std::string_view keyword, std::string_view form);

/// Tests the words after "expect". Throws an Error that says what is so instead.
void checkExpectation(const Session& session, const Words& words);

} // namespace sandtable
