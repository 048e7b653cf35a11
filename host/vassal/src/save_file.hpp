#pragma once

#include "vassal/format/sequence.hpp"

namespace sandtable::vassal {

/// The commands of a .vsav or a .vlog.
struct SaveFile {
    Texts position;
    std::vector<Texts> steps;
    std::string module; ///< its name, if the save gives it

    /// `name` is for errors. Throws Error.
    static SaveFile read(std::string bytes, const std::string& name);
};

} // namespace sandtable::vassal
