#pragma once

#include "game/session.hpp"

// A game keeps its own copy of its module. These compare that with the one installed.
namespace sandtable {

struct Comparison {
    std::vector<std::string> differences;
    std::string obstacle; ///< why the installed module could not be read
};

Comparison compareWithInstalled(const Session& session);
/// A sentence or two. Empty if the modules agree.
std::string summaryOf(const Comparison& comparison);

} // namespace sandtable
