#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable {

/// From the system's entropy.
std::uint32_t randomBelow(std::uint32_t limit);
/// 128 bits from the system's entropy, in hexadecimal.
std::string randomToken();

/// BLAKE2b of the parts, each preceded by its length, in hexadecimal.
std::string hashOf(std::initializer_list<std::string_view> parts);

std::string toBase64(std::string_view bytes);
/// Nothing if it is not Base64.
std::optional<std::string> fromBase64(std::string_view text);

} // namespace sandtable
