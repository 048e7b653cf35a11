#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace sandtable {

/// Bad input. The text is for the user, and names the cause.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

} // namespace sandtable
