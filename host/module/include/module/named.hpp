#pragma once

#include "module/error.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace sandtable {

/// The enumerator that `id` names, where `ids` are in the enumeration's order. `noun` is for the Error.
template <class Enum>
Enum named(std::string_view id, std::span<const std::string_view> ids, std::string_view noun) {
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end())
        throw Error("There is no {} \"{}\". Use one of: {}.", noun, id, fmt::join(ids, ", "));
    return static_cast<Enum>(found - ids.begin());
}

} // namespace sandtable
