#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

/// Text as an editor saved it (UTF-8, UTF-16 or Windows-1252, any line ending) as UTF-8 with "\n".
std::string normaliseText(std::string_view bytes);
/// With a space for each no-break space, which word processors and spreadsheets slip in.
std::string withPlainSpaces(std::string text);

std::vector<std::string> splitWords(std::string_view text);
std::string joinWords(const std::vector<std::string>& words, std::string_view separator = " ");

/// Letters, digits, '-' and '_', so that an id is safe in a file name, a script and a saved state.
bool isValidId(std::string_view text);

/// A name made from an id: "late-war" gives "Late war".
std::string nameFromId(std::string_view id);
/// An id made from a name: "Trois-Rivières (N)" gives "trois-rivieres-n". `otherwise` if no letter can be
/// kept.
std::string idFromName(std::string_view name, const std::string& otherwise);

/// `Did you mean "x"?` if one of `known` is close to `word`; otherwise a list of them, if it is short.
std::string suggest(std::string_view word, const std::vector<std::string>& known);

} // namespace sandtable
