#pragma once

// Include this, never the library's own header. Left to itself, the library reads a missing key of a constant
// object without a check; with this, that throws.
#include "table/json.hpp"

namespace sandtable {

[[noreturn]] void throwMisusedJson();

} // namespace sandtable

#define JSON_ASSERT(holds) ((holds) ? void() : sandtable::throwMisusedJson())
#include <nlohmann/json.hpp>
