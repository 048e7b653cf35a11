#pragma once

#include "game/session.hpp"

namespace sandtable {

struct Recovery {
    Session game;
    std::string account; ///< of what was kept and what was not
};

/// Makes a new file of all that can be trusted in a damaged one, which is only read. Throws Error.
Recovery recover(const Library& library, const std::filesystem::path& damaged,
                 const std::filesystem::path& into);

} // namespace sandtable
