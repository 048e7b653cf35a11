#pragma once

#include "vassal/format/sequence.hpp"

// Java's regular expressions, by way of PCRE2. Each throws ScriptError on one that is wrong, and Runaway on
// one that takes too long.
namespace sandtable::vassal {

bool matchesWhole(const std::string& text, const std::string& pattern);
/// `replacement` may have $1 and so on.
std::string substitute(const std::string& text, const std::string& pattern, const std::string& replacement,
                       bool everywhere);
/// Without empty parts at the end.
Texts splitOnPattern(const std::string& text, const std::string& pattern);

} // namespace sandtable::vassal
