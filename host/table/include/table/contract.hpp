#pragma once

#include "module/error.hpp"

#include <span>

// Reading what a plugin has passed, which may be null.
namespace sandtable {

/// Empty if it is null or its count is negative.
template <class Element>
std::span<const Element> spanOf(const Element* first, int count) {
    return {first, first != nullptr && count > 0 ? static_cast<std::size_t>(count) : 0};
}

/// Throws Error if it is null.
template <class Thing>
const Thing& required(const Thing* thing) {
    if (thing == nullptr)
        throw Error("The rules plugin passed a null pointer.");
    return *thing;
}

inline const char* orEmpty(const char* text) {
    return text != nullptr ? text : "";
}

} // namespace sandtable
